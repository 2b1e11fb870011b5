import { type PointerEvent, useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { addDays, daysBetween } from '@/shared/time/clock';
import { axisTicks, corners, type Day, runningTotals } from './growth';
import styles from './GrowthChart.module.css';

/** Or one day's import would look like a long, steady climb. */
const FEWEST_DAYS = 9;

const SHORT = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const short = (date: string) => SHORT.format(new Date(date));
const grouped = (n: number) => n.toLocaleString('en-US');
const entries = (n: number) => `${grouped(n)} ${n === 1 ? 'entry' : 'entries'}`;

export function GrowthChart({ registrations }: Pick<Schemas['Dashboard'], 'registrations'>) {
  const [pointed, setPointed] = useState<Day>();
  const days = runningTotals(registrations);
  const [first, last] = [days[1], days.at(-1)];
  if (!first || !last) return null;

  const span = Math.max(FEWEST_DAYS, daysBetween(first.date, last.date) + 1);
  const origin = addDays(last.date, -span);
  const ticks = axisTicks(last.total);
  const x = (date: string) => (100 * daysBetween(origin, date)) / span;
  const y = (total: number) => 100 - (100 * total) / Math.max(...ticks);
  const line = [{ date: origin, total: 0 }, ...corners(days)].map(
    ({ date, total }) => `${x(date)},${y(total)}`,
  );
  const labelled = new Set([0, 1, 2, 3].map((n) => addDays(origin, Math.round((span * n) / 3))));
  const busiest = days.reduce((a, b) => (b.entries > a.entries ? b : a));
  const shown = pointed ?? last;

  function point({ currentTarget, clientX }: PointerEvent<SVGSVGElement>) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = ({ date }: Day) => Math.abs(x(date) - (100 * (clientX - left)) / width);
    setPointed(days.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  }

  return (
    <div className={styles.chart}>
      <p className={styles.readout}>
        <strong>{entries(shown.total)}</strong> by {short(shown.date)}, {grouped(shown.entries)} of
        them that day
      </p>
      {/* No viewBox: shapes stretch by percentages, while the labels keep their size. */}
      <svg
        role="img"
        aria-label={`Running total: ${entries(last.total)} from ${short(first.date)} to ${short(last.date)}. The busiest day was ${short(busiest.date)}, with ${grouped(busiest.entries)}.`}
        className={styles.plot}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x={-8} y={`${y(tick)}%`} dy="0.35em" textAnchor="end">
              {grouped(tick)}
            </text>
          </g>
        ))}
        {[...labelled].map((date) => (
          <text
            key={date}
            x={`${x(date)}%`}
            y="100%"
            dy={20}
            textAnchor={date === origin ? 'start' : date === last.date ? 'end' : 'middle'}
          >
            {short(date)}
          </text>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...line, '100,100'].join(' ')} />
          <polyline points={line.join(' ')} />
        </svg>
        <circle cx={`${x(shown.date)}%`} cy={`${y(shown.total)}%`} r={5} />
      </svg>
      <details className={styles.figures}>
        <summary>Show as a table</summary>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">New entries</th>
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>
            {days.slice(1).map((day) => (
              <tr key={day.date}>
                <th scope="row">{short(day.date)}</th>
                <td>{grouped(day.entries)}</td>
                <td>{grouped(day.total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
