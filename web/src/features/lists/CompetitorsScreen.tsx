import { useQuery } from '@tanstack/react-query';
import { memo, useDeferredValue, useMemo } from 'react';
import { Link } from 'react-router';
import { competitorPath, schoolPath } from '@/domain/competition/couples';
import { count } from '@/domain/competition/words';
import { competitorsQuery } from '@/domain/entries/queries';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';
import { ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { VirtualList } from '@/shared/ui/VirtualList';
import { ListPage, NobodyYet, NoMatch, Search } from './ListPage';
import styles from './lists.module.css';
import { BackNumber, ROW_HEIGHT } from './rows';

type Competitor = Schemas['Competitor'];

const FILTERS = ['q', 'school'] as const;

export default function CompetitorsScreen() {
  const query = useQuery(competitorsQuery);
  return (
    <ListPage title="Competitors">
      {query.data ? <Competitors all={query.data.competitors} /> : <Awaiting query={query} />}
    </ListPage>
  );
}

/** By last name, each with the folded text that they can be found by. */
function indexOf(competitors: Competitor[]) {
  const { compare } = new Intl.Collator('en');
  return competitors
    .map((competitor) => {
      const { firstName, lastName, school, number } = competitor;
      return { competitor, text: fold([lastName, firstName, school, number].join(' ')).trim() };
    })
    .sort((a, b) => compare(a.text, b.text));
}

function Competitors({ all }: { all: Competitor[] }) {
  const [{ q, school }, change] = useFilters(FILTERS);
  const query = useDeferredValue(q.trim());

  const index = useMemo(() => indexOf(all), [all]);
  const schools = useMemo(
    () => [...new Set(all.flatMap((one) => one.school ?? []))].sort((a, b) => a.localeCompare(b)),
    [all],
  );
  const found = useMemo(() => {
    const matches = matcher(query);
    return index
      .filter(({ competitor, text }) => (!school || competitor.school === school) && matches(text))
      .map(({ competitor }) => competitor);
  }, [index, school, query]);

  if (all.length === 0) return <NobodyYet />;
  return (
    <>
      <Search
        label="Search the competitors"
        placeholder="Name, school or number"
        value={q}
        onChange={(q) => change({ q })}
        tally={`${count(found.length, 'dancer')}, by last name`}
      >
        {(schools.length > 1 || school) && (
          <SelectField
            label="School"
            hideLabel
            value={school}
            onChange={({ target }) => change({ school: target.value })}
          >
            <option value="">All schools</option>
            {schools.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </SelectField>
        )}
      </Search>
      {school && found.length > 0 && (
        <ButtonLink to={schoolPath(school)}>See this school’s day</ButtonLink>
      )}
      {found.length > 0 ? (
        <Rows competitors={found} />
      ) : (
        <NoMatch onClear={() => change({ q: '', school: '' })} />
      )}
    </>
  );
}

const Rows = memo(function Rows({ competitors }: { competitors: Competitor[] }) {
  return (
    <VirtualList
      items={competitors}
      rowHeight={ROW_HEIGHT}
      getKey={({ id }) => id}
      label="Competitors"
    >
      {({ id, firstName, lastName, school, number }) => (
        <Link to={competitorPath(id)} className={styles.person}>
          <p className={styles.who}>
            <span>
              {firstName} <b>{lastName}</b>
            </span>{' '}
            <small>{school}</small>
          </p>{' '}
          <BackNumber number={number} />
        </Link>
      )}
    </VirtualList>
  );
});
