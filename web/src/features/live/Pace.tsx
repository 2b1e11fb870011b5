import { paceText, useClock, useTimes } from '@/domain/floor/time';
import styles from './Pace.module.css';

/** How the day stands against its timetable. */
export function Pace() {
  const times = useTimes().data;
  const { when } = useClock();
  if (!times?.estimatedFinish) return null;
  const pace = paceText(times.minutesAhead);
  return (
    <p className={styles.pace}>
      {pace && <b>{pace}</b>}{' '}
      <span>Times are estimates. Finishing about {when(times.estimatedFinish)}.</span>
    </p>
  );
}
