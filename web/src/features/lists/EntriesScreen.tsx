import { memo, useDeferredValue, useLayoutEffect, useMemo } from 'react';
import { Link } from 'react-router';
import type { Partnership } from '@/domain/competition/couples';
import { useCouples, useSchedule } from '@/domain/competition/queries';
import { findEvent } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { VirtualList } from '@/shared/ui/VirtualList';
import { entriesIn, type Field, fieldsOf, keyOf, linesOf, narrow } from './entries';
import { EventIndex } from './EventIndex';
import { ListPage, NobodyYet, NoMatch, Search } from './ListPage';
import styles from './lists.module.css';
import { CoupleRow, EventHeading, ROW_HEIGHT } from './rows';

const FILTERS = ['q', 'event'] as const;
const NONE: Field[] = [];

export default function EntriesScreen() {
  const schedule = useSchedule();
  const couples = useCouples();
  return (
    <ListPage title="Entries">
      {schedule.data && couples.data ? (
        <Entries schedule={schedule.data} couples={couples.data.couples} />
      ) : (
        <Awaiting query={schedule.data ? couples : schedule} />
      )}
    </ListPage>
  );
}

function Entries({ schedule, couples }: { schedule: Schemas['Schedule']; couples: Partnership[] }) {
  const [filters, change] = useFilters(FILTERS);
  const query = useDeferredValue(filters.q.trim());
  const event = filters.event ? findEvent(schedule, filters.event) : undefined;

  const fields = useMemo(() => fieldsOf(schedule.events, couples), [schedule.events, couples]);
  const found = useMemo(() => {
    const shown = event ? fields.filter((field) => field.event === event) : fields;
    return narrow(shown, query);
  }, [fields, event, query]);

  // An event is opened from far down the index.
  useLayoutEffect(() => {
    if (filters.event) window.scrollTo(0, 0);
  }, [filters.event]);

  if (couples.length === 0) return <NobodyYet />;
  const browsing = !event && !query;
  const entries = count(entriesIn(found), 'entry', 'entries');
  return (
    <>
      <Search
        label="Search the entries"
        placeholder={event ? 'Search this event' : 'Dancer, school, number or event'}
        value={filters.q}
        onChange={(q) => change({ q })}
        tally={event ? entries : `${entries} in ${count(found.length, 'event')}`}
      />
      {filters.event && !event && (
        <Notice tone="warn">That event is no longer in the program.</Notice>
      )}
      {event && (
        <Link to="/entries" className={styles.back}>
          All events
        </Link>
      )}
      {/* Both are kept, as making either is too slow for one key. */}
      <div>
        <Fields fields={browsing ? NONE : found} />
        <div hidden={!browsing}>
          <EventIndex fields={fields} />
        </div>
      </div>
      {!browsing &&
        found.length === 0 &&
        (query ? (
          <NoMatch onClear={() => change({ q: '' })} />
        ) : (
          <Empty title="Nobody has entered this event yet" />
        ))}
    </>
  );
}

const Fields = memo(function Fields({ fields }: { fields: Field[] }) {
  const lines = useMemo(() => linesOf(fields), [fields]);
  return (
    <VirtualList items={lines} rowHeight={ROW_HEIGHT} getKey={keyOf} label="Entries">
      {(line) =>
        'couple' in line ? (
          <CoupleRow couple={line.couple} />
        ) : (
          <EventHeading event={line.event} tally={count(line.entries.length, 'couple')} />
        )
      }
    </VirtualList>
  );
});
