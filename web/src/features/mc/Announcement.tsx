import { useEffect, useRef } from 'react';
import type { Item } from '@/domain/competition/schedule';
import { dancesUnsaid, ordinal, placeName } from '@/domain/competition/words';
import { isUnanswered } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Notice } from '@/shared/ui/States';
import { useSettled } from '@/shared/ui/useSettled';
import { type Final, type Placing, release, rereadAwards } from './api';
import styles from './Awards.module.css';
import script from './script.module.css';

interface Props {
  final: Final & Item;
  /** False just after this event has replaced another, so that a double tap releases nothing. */
  settled: boolean;
  /** The next event that is ready to announce. */
  nextEvent: { name: string; go: () => void } | undefined;
}

function pendingBecause({ state }: Item['round']): string {
  if (state === 'running') return 'Pending: its final is on the floor.';
  if (state === 'marked' || state === 'posted') return 'Pending: its final is being counted.';
  return 'Pending: its final has not been danced.';
}

/** One event's places in the order to say them, with one button that stays under the thumb. */
export function Announcement({ final, settled, nextEvent }: Props) {
  const { event, round, state, placings } = final;
  const readable = state === 'ready' || state === 'announced';
  const waiting = readable ? placings.filter(({ released }) => !released) : [];
  const place = waiting[0]?.place;
  const onlyDisqualified = waiting.every((next) => next.place !== place || next.disqualified);
  const releasing = useWrite((upTo: number) => release(final, upTo), {
    refresh: rereadAwards,
    label: () => `Release ${event.name}`,
  });
  const disabled = !useSettled(place) || !settled || releasing.busy;

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView();
  }, []);
  useEffect(() => {
    section.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [place]);

  return (
    <section
      ref={section}
      className={classes(script.stack, styles.announcement)}
      aria-label="Announcement"
    >
      <header>
        <h2 className={script.title}>{event.name}</h2>
        <p className={script.line}>{dancesUnsaid(event)}</p>
      </header>
      {state === 'pending' && <Notice>{pendingBecause(round)}</Notice>}
      {state === 'held' && (
        <Notice tone="warn">
          Don’t announce this yet: a judge’s card came late, and the scrutineer must decide on it.
        </Notice>
      )}
      {readable && (
        <ol className={styles.placings} aria-label="Placings">
          {placings.map((placing, index) => (
            <Place
              key={index}
              placing={placing}
              current={placing.place === place}
              tied={placings.some((other) => isTie(placing, other))}
            />
          ))}
        </ol>
      )}
      <div className={styles.bar}>
        {releasing.failure && (
          <Notice tone="bad">
            {!isUnanswered(releasing.error) && 'Not released. '}
            {releasing.failure}
          </Notice>
        )}
        {place !== undefined ? (
          <>
            <Button size="large" disabled={disabled} onClick={() => releasing.run(1)}>
              Release all
            </Button>
            <Button
              size="large"
              variant="primary"
              // Not `disabled`, which would drop the keyboard's focus after every place.
              aria-disabled={disabled}
              onClick={() => disabled || releasing.run(place)}
            >
              Release {onlyDisqualified ? 'the disqualification' : `${ordinal(place)} place`}
            </Button>
            <p>Tap as you say it. It goes on the screens at once, and you can’t take it back.</p>
          </>
        ) : (
          nextEvent && (
            <Button size="large" variant="primary" disabled={disabled} onClick={nextEvent.go}>
              Next: {nextEvent.name}
            </Button>
          )
        )}
      </div>
    </section>
  );
}

const isTie = (a: Placing, b: Placing) =>
  a !== b && a.place === b.place && !a.disqualified && !b.disqualified;

function Place({ placing, current, tied }: { placing: Placing; current: boolean; tied: boolean }) {
  const { number, disqualified, released, lead, follow } = placing;
  const schools = [...new Set([lead?.school, follow?.school])].filter(Boolean);
  return (
    <li className={classes(released && styles.said)} aria-current={current ? 'step' : undefined}>
      <p className={classes(styles.place, disqualified && styles.disqualified)}>
        {placeName(placing)}{' '}
        <small>{[tied && 'Tied', released && 'Released'].filter(Boolean).join(' · ')}</small>
      </p>{' '}
      <div>
        <p className={styles.names}>
          <span className={styles.couple}>
            Couple <b>{number}</b>,
          </span>{' '}
          {lead && <Name dancer={lead} />} {lead && follow && 'and'}{' '}
          {follow && <Name dancer={follow} />}
        </p>{' '}
        {schools.length > 0 && <p className={styles.schools}>from {schools.join(' and ')}</p>}
      </div>
    </li>
  );
}

function Name({ dancer: { name, pronunciation } }: { dancer: Schemas['Announced'] }) {
  return (
    <span className={styles.dancer}>
      <b>{name}</b> {pronunciation && <i>({pronunciation})</i>}
    </span>
  );
}
