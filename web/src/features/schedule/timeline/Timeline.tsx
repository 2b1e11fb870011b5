import { memo, type MouseEvent, useMemo } from 'react';
import { isOnFloor } from '@/domain/floor/agenda';
import { useClock } from '@/domain/floor/time';
import { classes } from '@/shared/ui/classes';
import { useBoard } from '../plan/board';
import { dayName, wallMinute } from '../plan/days';
import type { Row } from '../plan/rows';
import colors from './colors.module.css';
import styles from './Timeline.module.css';

const HOUR_MS = 3_600_000;
const QUARTER_MS = HOUR_MS / 4;
const MOST_TICKS = 14;

interface Block {
  row: Row;
  start: number;
  end: number;
}

/** The part of a day that is danced; the nights between take no room. */
interface Day {
  day: string;
  start: number;
  end: number;
  blocks: Block[];
}

function daysOf(rows: Row[]): Day[] {
  const days = new Map<string, Block[]>();
  for (const row of rows) {
    if (!row.planned) continue;
    const blocks = days.get(row.day) ?? [];
    blocks.push({ row, start: Date.parse(row.planned.start), end: Date.parse(row.planned.end) });
    days.set(row.day, blocks);
  }
  return [...days]
    .map(([day, blocks]) => ({
      day,
      blocks,
      start: Math.min(...blocks.map(({ start }) => start)),
      end: Math.max(...blocks.map(({ end }) => end)),
    }))
    .filter(({ start, end }) => end > start)
    .sort((a, b) => a.start - b.start);
}

const share = ({ start, end }: Day, ms: number) => `${(100 * ms) / (end - start)}%`;

const extent = (day: Day, { start, end }: Block) => ({
  x: share(day, start - day.start),
  width: share(day, end - start),
});

interface Props {
  shown: Row[];
  chosen: Row[];
  onReveal: (id: string) => void;
}

/** The whole competition at a glance: a lane for each floor, a block for each round. */
export function Timeline({ shown, chosen, onReveal }: Props) {
  const { rows, schedule } = useBoard();
  const { time } = useClock();
  const days = useMemo(() => daysOf(rows), [rows]);
  if (days.length === 0) return null;
  const hours = days.reduce((sum, { start, end }) => sum + end - start, 0) / HOUR_MS;

  function pick({ target }: MouseEvent): void {
    const id = target instanceof SVGElement && target.dataset.id;
    if (id) onReveal(id);
  }

  return (
    <section className={styles.timeline} aria-label="Timeline">
      <ul className={styles.floors} aria-hidden>
        {schedule.floors.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
      {days.map((day) => (
        <div
          key={day.day}
          className={styles.day}
          style={{ flexGrow: (day.end - day.start) / 60_000 }}
        >
          <p>
            <strong>{dayName(day.day)}</strong> {time(day.start)} – {time(day.end)}
          </p>
          {schedule.floors.map(({ id, name }) => (
            <div key={id} className={styles.lane}>
              <svg role="img" aria-label={`${name}, ${dayName(day.day)}`} onClick={pick}>
                <Blocks day={day} floorId={id} shown={shown} />
              </svg>
              <svg aria-hidden>
                {day.blocks
                  .filter(({ row }) => chosen.includes(row) && isOnFloor(row, id))
                  .map((block) => (
                    <rect key={block.row.id} className={styles.chosen} {...extent(day, block)} />
                  ))}
              </svg>
            </div>
          ))}
          <Hours day={day} every={Math.ceil(hours / MOST_TICKS)} />
        </div>
      ))}
      <ul className={styles.legend} aria-label="Colors">
        {[...new Set(rows.flatMap(({ event }) => event?.style ?? []))].map((style) => (
          <li key={style} className={colors[style]}>
            {style}
          </li>
        ))}
        <li className={styles.pause}>Break</li>
        <li className={styles.trouble}>Conflict</li>
      </ul>
    </section>
  );
}

const Blocks = memo(function Blocks({
  day,
  floorId,
  shown,
}: {
  day: Day;
  floorId: string;
  shown: Row[];
}) {
  const { time } = useClock();
  const visible = new Set(shown);
  return day.blocks
    .filter(({ row }) => isOnFloor(row, floorId))
    .map((block) => {
      const { id, title, event, round, conflicts } = block.row;
      const faint = !visible.has(block.row) || round?.state === 'posted';
      return (
        <g key={id} className={classes(event && colors[event.style], faint && styles.faint)}>
          <rect className={styles.block} data-id={id} {...extent(day, block)}>
            <title>{`${time(block.start)} ${title}`}</title>
          </rect>
          {conflicts.length > 0 && <rect className={styles.conflict} {...extent(day, block)} />}
        </g>
      );
    });
});

const Hours = memo(function Hours({ day, every }: { day: Day; every: number }) {
  const { timeZone } = useBoard().competition;
  const { time } = useClock();
  const ticks = [];
  // A label needs room before the day's end.
  const last = day.end - (every * HOUR_MS) / 2;
  // Some zones are a quarter or half of an hour off the others.
  for (let at = Math.ceil(day.start / QUARTER_MS) * QUARTER_MS; at < last; at += QUARTER_MS) {
    const [hour, minute] = wallMinute(at, timeZone).slice(11).split(':').map(Number);
    if (minute === 0 && (hour ?? 0) % every === 0) ticks.push(at);
  }
  return (
    <div className={styles.hours} aria-hidden>
      {ticks.map((at) => (
        <span key={at} style={{ left: share(day, at - day.start) }}>
          {time(at).replace(':00', '')}
        </span>
      ))}
    </div>
  );
});
