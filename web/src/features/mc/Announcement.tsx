import { useEffect, useRef, useState } from 'react';
import { PlaceName } from '@/domain/competition/PlaceName';
import { nextToRelease, releaseName } from '@/domain/competition/places';
import type { Item } from '@/domain/competition/schedule';
import { count, dancesUnsaid } from '@/domain/competition/words';
import { isUnanswered } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Notice } from '@/shared/ui/States';
import { useSettled } from '@/shared/ui/useSettled';
import { type Final, type Placing, release, rereadAwards, takeBack } from './api';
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
  const place = readable ? nextToRelease(placings) : undefined;
  const said = placings.filter(({ released }) => released).map(({ place }) => place);
  const waiting = placings.length - said.length;
  const [asking, setAsking] = useState(false);
  // Where "Release all" began, so that all of it can be taken back at once.
  const [allFrom, setAllFrom] = useState<number>();
  const together = waiting === 0 ? allFrom : undefined;
  const latest = together ?? (said.length > 0 ? Math.min(...said) : undefined);

  const releasing = useWrite((upTo: number) => release(final, upTo), {
    refresh: rereadAwards,
    label: () => `Release ${event.name}`,
  });
  const takingBack = useWrite((upTo: number) => takeBack(final, upTo), {
    refresh: rereadAwards,
    onDone: () => setAllFrom(undefined),
    label: () => `Take back a place in ${event.name}`,
    dependsOn: place,
  });
  const disabled = !useSettled(place) || !settled || releasing.busy || takingBack.busy;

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
      <header className={styles.heading}>
        <div>
          <h2 className={script.title}>{event.name}</h2>
          <p className={script.line}>{dancesUnsaid(event)}</p>
        </div>
        {place !== undefined && (
          <Button disabled={disabled} onClick={() => setAsking(true)}>
            Release all…
          </Button>
        )}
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
            <Place key={index} placing={placing} current={placing.place === place} />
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
        {takingBack.failure && <Notice tone="bad">{takingBack.failure}</Notice>}
        {place !== undefined ? (
          <Button
            size="large"
            variant="primary"
            // Not `disabled`, which would drop the keyboard's focus after every place.
            aria-disabled={disabled}
            onClick={() => disabled || releasing.run(place)}
          >
            Release {releaseName(placings, place)}
          </Button>
        ) : (
          nextEvent && (
            <Button size="large" variant="primary" disabled={disabled} onClick={nextEvent.go}>
              Next: {nextEvent.name}
            </Button>
          )
        )}
        {readable && (
          <div className={styles.under}>
            {latest === undefined ? (
              <p>Tap as you say it. It goes on the screens at once.</p>
            ) : (
              <Button variant="quiet" disabled={disabled} onClick={() => takingBack.run(latest)}>
                Take back {together ? 'the last release' : releaseName(placings, latest)}
              </Button>
            )}
          </div>
        )}
      </div>
      {asking && (
        <ConfirmDialog
          title="Release every place?"
          submitLabel="Release all"
          write={() => release(final, 1).then(() => setAllFrom(place))}
          refresh={rereadAwards}
          onClose={() => setAsking(false)}
        >
          <p>
            The result of {count(waiting, 'couple')} in {event.name} goes on the screens and phones
            at once, the winners’ included.
          </p>
        </ConfirmDialog>
      )}
    </section>
  );
}

function Place({ placing, current }: { placing: Placing; current: boolean }) {
  const { number, disqualified, released, lead, follow } = placing;
  const schools = [...new Set([lead?.school, follow?.school])].filter(Boolean);
  return (
    <li className={classes(released && styles.said)} aria-current={current ? 'step' : undefined}>
      <p className={classes(styles.place, disqualified && styles.disqualified)}>
        <PlaceName place={placing} /> {released && <small>Released</small>}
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
