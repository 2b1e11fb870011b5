import { useDraggable } from '@dnd-kit/core';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { isReadOnly } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { duration, useClockTime } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Badge, type Tone } from '@/shared/ui/Badge';
import { classes } from '@/shared/ui/classes';
import { useBoard, useWhen } from '../plan/board';
import { dayName } from '../plan/days';
import type { IntervalRow, Row } from '../plan/rows';
import colors from '../timeline/colors.module.css';
import styles from './list.module.css';

const STATES: Partial<Record<Schemas['RoundState'], [string, Tone]>> = {
  running: ['Dancing', 'accent'],
  marked: ['Marked', 'accent'],
  posted: ['Posted', 'good'],
  skipped: ['Skipped', 'neutral'],
};

export const lineId = ({ id }: Row) => `line-${id}`;

export function Headings() {
  return (
    <div className={styles.headings} aria-hidden>
      <span />
      <span>Round</span>
      <span className={styles.floor}>Floor</span>
      <span className={styles.figure}>Couples</span>
      <span className={styles.figure}>Recall</span>
      <span className={styles.figure}>Heats</span>
      <span className={styles.planned}>Planned</span>
      <span className={styles.time}>Estimated</span>
      <span className={styles.time}>Actual</span>
    </div>
  );
}

interface Props extends ComponentProps<'div'> {
  row: Row;
  time: Schemas['ItemTime'] | undefined;
  /** It is another round of the chosen round's event. */
  kin: boolean;
  lifted: boolean;
}

export function Line({ row, time, kin, lifted, ...option }: Props) {
  const readOnly = isReadOnly(useBoard().competition);
  const { setNodeRef, listeners } = useDraggable({ id: row.id, disabled: readOnly });
  const { round, event, interval } = row;
  return (
    <div
      ref={setNodeRef}
      id={lineId(row)}
      role="option"
      className={classes(
        styles.line,
        event && colors[event.style],
        interval && (interval.kind === 'session' ? styles.session : styles.interval),
        round?.state === 'skipped' && styles.skipped,
        kin && styles.kin,
        lifted && styles.lifted,
      )}
      {...listeners}
      {...option}
    >
      <Cells row={row} time={time} />
      {kin && <span className="visually-hidden">same event</span>}
    </div>
  );
}

/** Apart from `Line`, which is drawn again at every step of a drag or a scroll. */
const Cells = memo(function Cells({ row, time }: Pick<Props, 'row' | 'time'>) {
  const { schedule } = useBoard();
  const clock = useClockTime();
  const when = useWhen();
  const { round, planned, conflicts } = row;
  const state = round && STATES[round.state];
  const floor = schedule.floors.find(({ id }) => id === row.floorId)?.name ?? 'All';
  const trouble = conflicts.map(({ message }) => message).join('\n');

  return (
    <>
      <svg className={styles.grip} viewBox="0 0 8 14" aria-hidden>
        <path d="M2 2h0M6 2h0M2 7h0M6 7h0M2 12h0M6 12h0" />
      </svg>
      <span className={styles.what}>
        <span className={styles.title} title={row.title}>
          {row.round ? (
            <>
              <span>
                <RoundTitle round={row.round} event={row.event} eventOnly />
              </span>
              <span className={styles.dot}> · </span>
              <span>{row.round.name}</span>
            </>
          ) : (
            <IntervalTitle row={row} />
          )}
        </span>
        {state && <Badge tone={state[1]}>{state[0]}</Badge>}
        {trouble && (
          <span
            className={styles.trouble}
            title={trouble}
            role="img"
            aria-label={count(conflicts.length, 'conflict')}
          >
            !
          </span>
        )}
      </span>
      <Cell name="floor" className={styles.floor}>
        {floor}
      </Cell>
      <Cell name="couples" className={styles.figure}>
        {planned?.couples}
      </Cell>
      <Cell name="recall" className={styles.figure}>
        {planned && round?.recallSize}
      </Cell>
      <Cell name="heats" className={styles.figure}>
        {planned?.heats}
      </Cell>
      <Cell
        name={planned?.pinned ? 'pinned at' : 'planned'}
        className={classes(styles.planned, planned?.pinned && styles.pinned)}
      >
        {time?.planned && when(time.planned)}
      </Cell>
      <Cell name="estimated" className={styles.time}>
        {time?.estimated && !time.over && !round?.startedAt && clock(time.estimated)}
      </Cell>
      <Cell name="started" className={styles.time}>
        {round?.startedAt && clock(round.startedAt)}
      </Cell>
    </>
  );
});

function IntervalTitle({ row: { interval, day } }: { row: IntervalRow }) {
  return (
    <>
      <strong>{interval.title}</strong>{' '}
      <small>
        {interval.kind === 'session' ? day && dayName(day) : duration(interval.minutes)}
      </small>
    </>
  );
}

/** A list has no column headers to be read out, so each value brings its own. */
function Cell({
  name,
  className,
  children,
}: {
  name: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <span className={className}>
      {Boolean(children) && <span className="visually-hidden">{name} </span>}
      {children}
    </span>
  );
}
