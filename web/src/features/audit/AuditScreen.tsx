import { useDeferredValue } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { messageOf } from '@/shared/api/problem';
import { inZone, zoneName } from '@/shared/time/clock';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import styles from './AuditScreen.module.css';
import { byDay } from './days';
import { type Entry, useAuditLog } from './useAuditLog';

export default function AuditScreen() {
  const competition = useCompetition();
  const [{ q }, setFilters] = useFilters(['q']);
  const query = useDeferredValue(q.trim());
  const { log, entries, searching, showEarlier } = useAuditLog(query);
  const timeZone = competition.data?.timeZone;

  return (
    <AdminPage
      title="Audit log"
      lead={`Who did what, newest first${timeZone ? `, in ${zoneName(timeZone)}` : ''}.`}
    >
      <SearchBar>
        <SearchField
          label="Search the log"
          placeholder="Search by person, event or action"
          value={q}
          onChange={(q) => setFilters({ q })}
        />
      </SearchBar>
      {!entries || !timeZone ? (
        <Awaiting query={entries ? competition : log} />
      ) : entries.length > 0 ? (
        <Days entries={entries} timeZone={timeZone} />
      ) : !query ? (
        <Empty title="Nothing has been done yet">Every change by your staff will be here.</Empty>
      ) : (
        !log.hasNextPage && <Empty title="Nothing in the log matches">Try fewer letters.</Empty>
      )}
      {entries && log.error && <Notice tone="bad">{messageOf(log.error)}</Notice>}
      {showEarlier && (
        <Button className={styles.more} busy={log.isFetchingNextPage} onClick={showEarlier}>
          {searching ? 'Searching earlier' : 'Show earlier'}
        </Button>
      )}
    </AdminPage>
  );
}

function Days({ entries, timeZone }: { entries: Entry[]; timeZone: string }) {
  const clock = inZone('en-US', timeZone, { timeStyle: 'short' });
  const exact = inZone('en-US', timeZone, { timeStyle: 'long' });
  return byDay(entries, timeZone).map(([day, ofDay]) => (
    <Section key={day} title={day}>
      <ol className={styles.entries}>
        {ofDay.map(({ id, at, actor, sentence }) => (
          <li key={id}>
            <time dateTime={at} title={exact.format(new Date(at))}>
              {clock.format(new Date(at))}
            </time>{' '}
            <p>
              <strong>{actor}</strong> {sentence}
            </p>
          </li>
        ))}
      </ol>
    </Section>
  ));
}
