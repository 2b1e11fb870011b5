import { useDeferredValue, useMemo } from 'react';
import { count } from '@/domain/competition/words';
import { matcher } from '@/shared/text/search';
import { ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { SearchField } from '@/shared/ui/Search';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import type { RosterRow } from '../api';
import common from '../competitors.module.css';
import { searchText } from '../words';
import { DancerRows, type Opening } from './DancerRows';

const NO_SCHOOL = 'none';

interface Props extends Opening {
  roster: RosterRow[];
}

function schoolsOf(roster: RosterRow[]) {
  const names = new Map(roster.map(({ person }) => [person.schoolId, person.school]));
  return [...names]
    .flatMap(([id, name]) => (id && name ? { id, name } : []))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function DancerList({ roster, ...opening }: Props) {
  const [{ q, school }, setFilters] = useFilters(['q', 'school']);
  const query = useDeferredValue(q.trim());
  const schools = useMemo(() => schoolsOf(roster), [roster]);
  const texts = useMemo(() => roster.map(({ person }) => searchText(person)), [roster]);
  const found = useMemo(() => {
    const matches = matcher(query);
    return roster.filter(
      ({ person }, at) =>
        (!school || (person.schoolId ?? NO_SCHOOL) === school) && matches(texts[at] ?? ''),
    );
  }, [roster, texts, query, school]);

  if (roster.length === 0) {
    return (
      <Empty
        title="No dancers yet"
        action={<ButtonLink to="?tab=import">Import a sheet</ButtonLink>}
      >
        They appear here as they register. You can also add them one by one, or a team at a time.
      </Empty>
    );
  }
  return (
    <>
      <div className={common.tools}>
        <SearchField
          label="Search dancers"
          placeholder="Search by name, number or email"
          value={q}
          onChange={(q) => setFilters({ q })}
        />
        <SelectField
          label="School"
          hideLabel
          value={school}
          onChange={({ target }) => setFilters({ school: target.value })}
        >
          <option value="">Every school</option>
          {schools.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value={NO_SCHOOL}>No school</option>
        </SelectField>
      </div>
      <p role="status" className={common.note}>
        {found.length < roster.length && `${found.length.toLocaleString('en-US')} of `}
        {count(roster.length, 'dancer')}
      </p>
      {found.length === 0 ? (
        <Empty title="Nobody matches">Try fewer letters, or another school.</Empty>
      ) : (
        <DancerRows found={found} search={query} {...opening} />
      )}
    </>
  );
}
