import type { ChangeEvent } from 'react';
import { useFollowing } from '@/domain/competition/following';
import { levelChoiceName, levelChoices } from '@/domain/competition/levelFilter';
import { spell } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { SelectField } from '@/shared/ui/Field';
import { SearchField } from '@/shared/ui/Search';
import styles from './WholeSchedule.module.css';

export const FILTERS = ['q', 'level', 'style', 'show', 'floor'] as const;

type Filters = Record<(typeof FILTERS)[number], string>;

export const NO_FILTERS: Filters = { q: '', level: '', style: '', show: '', floor: '' };

interface Props {
  schedule: Schemas['Schedule'];
  filters: Filters;
  change: (filters: Partial<Filters>) => void;
  begunOnly: boolean;
}

export function ScheduleFilters({ schedule, filters, change, begunOnly }: Props) {
  const { byEvent } = useFollowing();
  const bound = (name: keyof Filters) => ({
    hideLabel: true,
    value: filters[name],
    onChange: ({ target }: ChangeEvent<HTMLSelectElement>) => change({ [name]: target.value }),
  });
  const styleChoices = schedule.events.map(({ style }) => style);
  const options = (values: string[], chosen: string, nameOf: (value: string) => string) =>
    [...new Set([...values, chosen])].map(
      (value) =>
        value && (
          <option key={value} value={value}>
            {nameOf(value)}
          </option>
        ),
    );

  return (
    <div className={styles.filters}>
      <SearchField
        label="Search the schedule"
        placeholder="Event or dance"
        value={filters.q}
        onChange={(q) => change({ q })}
      />
      <SelectField label="Rounds" {...bound('show')}>
        <option value="">All rounds</option>
        {!begunOnly && <option value="coming">Still to come</option>}
        <option value="danced">Danced</option>
        {(byEvent.size > 0 || filters.show === 'mine') && <option value="mine">My events</option>}
      </SelectField>
      <SelectField label="Level" {...bound('level')}>
        <option value="">All levels</option>
        {options(levelChoices(schedule.events), filters.level, levelChoiceName)}
      </SelectField>
      <SelectField label="Style" {...bound('style')}>
        <option value="">All styles</option>
        {options(styleChoices, filters.style, spell)}
      </SelectField>
      {schedule.floors.length > 1 && (
        <SelectField label="Floor" {...bound('floor')}>
          <option value="">All floors</option>
          {schedule.floors.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </div>
  );
}
