import { deadlinesOf, headline } from '@/domain/entries/deadlines';
import type { Schemas } from '@/shared/api/types';
import { dayOf, hourOf, zoneName } from '@/shared/time/clock';
import { useWallTime } from '@/shared/time/useWallTime';
import { Badge } from '@/shared/ui/Badge';
import styles from './register.module.css';

export function Phase(props: { competition: Schemas['Competition']; phase: Schemas['Phase'] }) {
  const { competition, phase } = props;
  const { dateRegistrationEarly: early, dateRegistrationClosed: close } = competition;
  const now = useWallTime(competition.timeZone);
  // The next change of price, and the close. The organizers' own status overrides both.
  const ahead = deadlinesOf(competition, now)
    .filter(({ passed }) => !passed && !competition.registrationStatus)
    .filter(({ at }, index) => index === 0 || at === close)
    .map(({ at }) => {
      const what =
        at === close ? 'Entries close' : `${at === early ? 'Early' : 'Regular'} prices end`;
      return `${what} ${dayOf(at)}, ${hourOf(at)}`;
    });
  return (
    <div role="group" aria-label="Phase" className={styles.phase}>
      <Badge tone={phase === 'late' ? 'warn' : 'good'}>
        {headline({ phase, closedBecause: null })}
      </Badge>
      {ahead.length > 0 && (
        <p className={styles.lines}>
          {[...ahead, `Times are in ${zoneName(competition.timeZone)}.`].join('\n')}
        </p>
      )}
    </div>
  );
}
