import { deadlinesOf } from '@/domain/entries/deadlines';
import type { Schemas } from '@/shared/api/types';
import { dayOf, hourOf, howSoon, zoneName } from '@/shared/time/clock';
import { useWallTime } from '@/shared/time/useWallTime';
import { classes } from '@/shared/ui/classes';
import styles from './RegistrationDates.module.css';

export function RegistrationDates({ competition }: { competition: Schemas['Competition'] }) {
  const now = useWallTime(competition.timeZone);
  const deadlines = deadlinesOf(competition, now);
  const next = deadlines.find(({ passed }) => !passed);
  if (deadlines.length === 0) return null;
  return (
    <div className={styles.dates}>
      <ol className={styles.line} aria-label="Deadlines">
        {deadlines.map((deadline) => (
          <li
            key={deadline.name}
            className={classes(deadline.passed && styles.passed)}
            aria-current={deadline === next ? 'step' : undefined}
          >
            <span className={styles.name}>
              {deadline.name} {deadline.passed ? 'ended' : 'ends'}
            </span>{' '}
            <b>{dayOf(deadline.at)}</b>{' '}
            <small>
              {hourOf(deadline.at)}
              {deadline === next && <em> · {howSoon(now, deadline.at)}</em>}
            </small>
          </li>
        ))}
      </ol>
      <p className={styles.zone}>Times are in {zoneName(competition.timeZone)}.</p>
    </div>
  );
}
