import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { Event } from '@/domain/competition/schedule';
import { spell } from '@/domain/competition/words';
import { Breakable } from '@/shared/ui/Breakable';
import { classes } from '@/shared/ui/classes';
import { Awaiting } from '@/shared/ui/States';
import { catalogueQuery, inOrder, shortName } from '../offer';
import { Tick, toggled } from './Choice';
import controls from './controls.module.css';
import styles from './EventGrid.module.css';

/** With no more events than this, a phone shows them all unfolded. */
const FEW = 12;

interface Props {
  events: Event[];
  picked: string[];
  /** Events that the dancer is in by other means, each with the reason. */
  taken: Map<string, string>;
  /** The dancer's own levels, which start unfolded. */
  ownLevels: string[];
  error?: string;
  onChange: (picked: string[]) => void;
}

/** Levels down and styles across. On a phone, each level folds. */
export function EventGrid({ events, picked, taken, ownLevels, error, onChange }: Props) {
  const id = useId();
  const catalogue = useQuery(catalogueQuery);
  const [unfolded, setUnfolded] = useState(new Map<string, boolean>());
  if (!catalogue.data) return <Awaiting query={catalogue} />;

  const columns = inOrder(
    events.map(({ style }) => style),
    catalogue.data.styles.map(({ style }) => style),
  );
  const levels = inOrder(
    events.map(({ level }) => level),
    catalogue.data.levels,
  );
  const unfold = (level: string, open: boolean) => setUnfolded(new Map(unfolded).set(level, open));

  const tick = (event: Event) => {
    const checked = picked.includes(event.id);
    const reason = checked ? undefined : taken.get(event.id);
    return (
      <Tick
        key={event.id}
        checked={checked}
        disabled={reason !== undefined}
        onChange={() => {
          unfold(event.level, true);
          onChange(toggled(picked, event.id));
        }}
      >
        <span className="visually-hidden">{`${spell(event.level)} ${spell(event.style)} `}</span>
        <Breakable>{shortName(event)}</Breakable>{' '}
        {reason && <small className={styles.reason}>{reason}</small>}
      </Tick>
    );
  };

  return (
    <fieldset
      className={classes(controls.group, styles.grid)}
      tabIndex={error ? -1 : undefined}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && id}
    >
      <legend>Events</legend>
      {error && (
        <p id={id} className={controls.error}>
          {error}
        </p>
      )}
      <div>
        <div className={styles.columns} aria-hidden>
          {columns.map((style) => (
            <span key={style} className="eyebrow">
              {spell(style)}
            </span>
          ))}
        </div>
        {levels.map((level) => {
          const row = events.filter((event) => event.level === level);
          const chosen = row.filter((event) => picked.includes(event.id)).length;
          const open =
            unfolded.get(level) ??
            (chosen > 0 || ownLevels.includes(level) || events.length <= FEW);
          return (
            <div key={level} className={styles.level}>
              <button type="button" aria-expanded={open} onClick={() => unfold(level, !open)}>
                {spell(level)} {chosen > 0 && <small>{chosen} picked</small>}
              </button>
              <span className={styles.name} aria-hidden>
                {spell(level)}
              </span>
              <div className={styles.cells}>
                {columns.map((style) => (
                  <div key={style} className={styles.cell}>
                    <span className="eyebrow" aria-hidden>
                      {spell(style)}
                    </span>
                    {row.filter((event) => event.style === style).map(tick)}
                  </div>
                ))}
              </div>
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}
