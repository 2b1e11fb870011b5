import { type PointerEvent, useState } from 'react';
import { placeName } from '@/domain/competition/places';
import { count, spell } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import type { Result } from '../api';
import { placeOf } from '../words';
import type { Progress } from './progress';
import styles from './ProgressChart.module.css';

const BAND_PX = 76;
/** Beyond this many competitions, a phone has no room for the places inside the dots. */
const MOST_NUMBERED = 9;

const MONTH = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});
const month = (date: string | null) => (date ? MONTH.format(new Date(date)) : '');
const said = (result: Result) =>
  `${placeName(placeOf(result))} in ${result.event}${result.declared ? ' (self-declared)' : ''}`;

export function ProgressChart({ bands, columns }: Progress) {
  const [pointed, setPointed] = useState<number>();
  const [first, last] = [columns[0], columns.at(-1)];
  if (!first || !last) return null;

  const shown = columns[pointed ?? -1] ?? last;
  const numbered = columns.length <= MOST_NUMBERED;
  const dots = columns.flatMap((column) => column.dots);
  const line = columns.flatMap((column) => column.dots.slice(0, 1));
  const best = (column: typeof first) => column.dots.map(({ result }) => said(result)).join(', ');

  function point({ currentTarget, clientX }: PointerEvent<SVGSVGElement>) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.floor((columns.length * (clientX - left)) / width));
  }

  return (
    <figure className={styles.chart}>
      <div className={styles.frame}>
        <div className={styles.bands} aria-hidden>
          {bands.map((band) => (
            <span key={band}>{band === 'Championship' ? 'Champ' : spell(band ?? 'Other')}</span>
          ))}
        </div>
        {/* No viewBox: shapes stretch by percentages, while the dots keep their size. */}
        <svg
          role="img"
          aria-label={`Best placings over ${count(columns.length, 'competition')}, from ${best(first)} to ${best(last)}. Every placing is listed below.`}
          height={bands.length * Math.max(BAND_PX, 140 / bands.length)}
          onPointerDown={point}
          onPointerMove={point}
        >
          <line className={styles.cursor} x1={`${shown.x}%`} x2={`${shown.x}%`} y2="100%" />
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline points={line.map(({ x, y }) => `${x},${y}`).join(' ')} />
          </svg>
          {dots.map(({ result, x, y }) => (
            <g
              key={result.id}
              className={classes(result.final && styles.final, result.declared && styles.declared)}
            >
              <circle cx={`${x}%`} cy={`${y}%`} r={numbered ? 12 : 5} />
              {numbered && (
                <text x={`${x}%`} y={`${y}%`} dy="0.35em">
                  {result.placeRank}
                </text>
              )}
            </g>
          ))}
        </svg>
      </div>
      <p className={styles.axis} aria-hidden>
        <span>{month(first.outing.date)}</span>
        <span>{month(last.outing.date)}</span>
      </p>
      <p className={styles.readout}>
        <strong>{shown.outing.competition}</strong> {best(shown)}
      </p>
      <figcaption>
        The best place at each level, competition by competition. A gold dot is a final
        {dots.some(({ result }) => result.declared) && ', and a dashed one is self-declared'}.
      </figcaption>
    </figure>
  );
}
