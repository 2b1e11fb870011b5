import { duration, paceText, useTimes } from '@/domain/floor/time';
import { useBoard, useWhen } from './plan/board';
import styles from './ScheduleScreen.module.css';

/** When it all ends, and how well the floors are used. */
export function Summary() {
  const { finish, floorMinutes, idleMinutes, items } = useBoard().plan.outlook;
  const times = useTimes().data;
  const when = useWhen();
  if (!finish || items.length === 0) return null;
  const pace = paceText(times?.minutesAhead);
  const figures = [
    ['Planned finish', when(finish)],
    ...(pace && times?.estimatedFinish
      ? [['Estimated finish', `${when(times.estimatedFinish)} · ${pace}`]]
      : []),
    ['Dancing', duration(floorMinutes)],
    ['Idle', duration(idleMinutes)],
  ];
  return (
    <dl className={styles.summary}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
