import { count } from '@/domain/competition/words';
import { duration } from '@/domain/floor/time';
import { messageOf } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { classes } from '@/shared/ui/classes';
import { useAfterPause } from '@/shared/ui/useAfterPause';
import type { Edit, Outlook } from '../plan/api';
import { useBoard, useWhen } from '../plan/board';
import { minutesBetween } from '../plan/days';
import styles from './dialogs.module.css';

/** When the day would finish after an edit, asked of the server once typing pauses. */
export function Forecast({ edit, paused }: { edit: Edit | undefined; paused: boolean }) {
  const { plan } = useBoard();
  const when = useWhen();
  const { typing } = useAfterPause(edit ?? null);

  const { data, error } = queries.useQuery(
    'post',
    '/api/v1/plan/preview',
    // `revision` is not sent. It is part of the query's key.
    { body: { version: plan.version, edit: edit as Edit }, revision: plan.revision },
    {
      enabled: edit !== undefined && !typing && !paused,
      staleTime: Infinity,
      gcTime: 0,
    },
  );
  const { finish, items } = plan.outlook;

  return (
    <div className={styles.forecast} role="status" aria-label="Finish time">
      {data ? (
        <Comparison now={plan.outlook} then={data} />
      ) : (
        <>
          <p className={styles.finish}>
            {finish && items.length > 0 ? `Finishes at ${when(finish)}` : 'Nothing is planned yet'}
          </p>
          <p className={classes(error && styles.worse)}>
            {error
              ? messageOf(error)
              : edit
                ? 'Working out the new finish…'
                : 'A change shows here before it is saved.'}
          </p>
        </>
      )}
    </div>
  );
}

function Comparison({ now, then }: { now: Outlook; then: Outlook }) {
  const when = useWhen();
  if (!then.finish || then.items.length === 0) {
    return <p className={styles.finish}>Nothing would be left on the schedule</p>;
  }
  const before = now.items.length > 0 && now.finish;
  const later = before ? Math.round(minutesBetween(before, then.finish)) : 0;
  const [had, has] = [now.conflicts.length, then.conflicts.length];
  return (
    <>
      <p className={styles.finish}>
        Would finish at <strong>{when(then.finish)}</strong>
      </p>
      <p>
        {before && later === 0 && 'The same as now. '}
        {before && later !== 0 && (
          <>
            <strong className={later > 0 ? styles.worse : styles.better}>
              {duration(Math.abs(later))} {later > 0 ? 'later' : 'earlier'}
            </strong>{' '}
            than {when(before)}.{' '}
          </>
        )}
        {has !== had && `${count(has, 'conflict')} instead of ${had}.`}
      </p>
    </>
  );
}
