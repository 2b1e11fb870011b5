import { useQuery } from '@tanstack/react-query';
import { EventMarks } from '@/domain/marks/EventMarks';
import { staffMarksQuery, type PostedEvent } from '@/domain/scrutineering/results';
import { AdminPage } from '@/shared/ui/AdminPage';
import { ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Empty, OfflineNotice } from '@/shared/ui/States';
import { ReleaseButtons, ReleaseState } from './Release';
import styles from './results.module.css';

/** An event's full marks, released or not. */
export function EventPage({ event }: { event: PostedEvent | undefined }) {
  return (
    <AdminPage
      title={event?.name ?? 'Results'}
      actions={
        <>
          <ButtonLink variant="quiet" to="?">
            All finals
          </ButtonLink>
          {event && (
            <ButtonLink to={`/print-sheets?what=marks&event=${encodeURIComponent(event.key)}`}>
              Print
            </ButtonLink>
          )}
        </>
      }
    >
      <OfflineNotice />
      {event ? (
        <Marks event={event} />
      ) : (
        <Empty title="This event has no posted final">It may have been reopened.</Empty>
      )}
    </AdminPage>
  );
}

function Marks({ event }: { event: PostedEvent }) {
  const marks = useQuery(staffMarksQuery(event));
  return (
    <>
      <div className={styles.state}>
        <ReleaseState event={event} />
        <ReleaseButtons event={event} />
      </div>
      {marks.data ? <EventMarks results={marks.data} /> : <Awaiting query={marks} />}
    </>
  );
}
