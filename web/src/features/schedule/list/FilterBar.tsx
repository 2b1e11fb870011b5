import { useQuery } from '@tanstack/react-query';
import { levelChoiceName, levelChoices } from '@/domain/competition/levelFilter';
import { count } from '@/domain/competition/words';
import { catalogueQuery, inOrder } from '@/domain/entries/offer';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { SearchField } from '@/shared/ui/Search';
import { useBoard } from '../plan/board';
import { dayName } from '../plan/days';
import { type Filters, NO_FILTERS } from '../plan/filters';
import type { Row } from '../plan/rows';
import styles from './FilterBar.module.css';

interface Props {
  filters: Filters;
  shown: Row[];
  onChange: (changes: Partial<Filters>) => void;
}

const roundsIn = (rows: Row[]) => rows.filter(({ round }) => round).length;

export function FilterBar({ filters, shown, onChange }: Props) {
  const { schedule, days, rows } = useBoard();
  const catalogue = useQuery(catalogueQuery).data;
  const levels = levelChoices(schedule.events);
  const filtered = Object.values(filters).some(Boolean);

  const select = (name: keyof Filters, label: string, options: [string, string][]) =>
    (options.length > 1 || filters[name]) && (
      <SelectField
        label={label}
        hideLabel
        value={filters[name]}
        onChange={({ target }) => onChange({ [name]: target.value })}
      >
        <option value="">All {label.toLowerCase()}s</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </SelectField>
    );

  return (
    <div className={styles.bar} role="search">
      <SearchField
        label="Find a round"
        placeholder="Find a round"
        className={styles.find}
        value={filters.q}
        onChange={(q) => onChange({ q })}
      />
      {select(
        'level',
        'Level',
        inOrder(levels, catalogue?.levels ?? []).map((level) => [level, levelChoiceName(level)]),
      )}
      {select(
        'style',
        'Style',
        [...new Set(schedule.events.map(({ style }) => style))]
          .sort()
          .map((style) => [style, style]),
      )}
      {select(
        'floor',
        'Floor',
        schedule.floors.map(({ id, name }) => [id, name]),
      )}
      {select(
        'day',
        'Day',
        days.map((day) => [day, dayName(day)]),
      )}
      <p aria-live="polite">
        {filtered && `${roundsIn(shown)} of `}
        {count(roundsIn(rows), 'round')}
      </p>
      {filtered && (
        <Button size="small" variant="quiet" onClick={() => onChange(NO_FILTERS)}>
          Show all
        </Button>
      )}
    </div>
  );
}
