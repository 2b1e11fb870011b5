import { useInfiniteQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { inZone, zoneName } from '@/shared/competition/clock';
import { useCompetition } from '@/shared/competition/queries';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import styles from './AuditScreen.module.css';
import { byDay } from './days';

type Entry = Schemas['AuditPage']['entries'][number];

export default function AuditScreen() {
  const competition = useCompetition();
  const log = useInfiniteQuery({
    queryKey: ['audit'],
    queryFn: ({ pageParam }) =>
      unwrap(api.GET('/api/v1/audit', { params: { query: { before: pageParam } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    // Coming back starts from the newest page, rather than reading every page again.
    gcTime: 0,
  });
  const timeZone = competition.data?.timeZone;
  const entries = log.data?.pages.flatMap((page) => page.entries);

  return (
    <AdminPage
      title="Audit log"
      lead={`Who did what, newest first${timeZone ? `, in ${zoneName(timeZone)}` : ''}.`}
    >
      {!entries || !timeZone ? (
        <Awaiting query={entries ? competition : log} />
      ) : entries.length === 0 ? (
        <Empty title="Nothing has been done yet">Every change by your staff will be here.</Empty>
      ) : (
        <Days entries={entries} timeZone={timeZone} />
      )}
      {entries && log.error && <Notice tone="bad">{messageOf(log.error)}</Notice>}
      {log.hasNextPage && (
        <Button
          className={styles.more}
          busy={log.isFetchingNextPage}
          onClick={() => void log.fetchNextPage()}
        >
          Show earlier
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
