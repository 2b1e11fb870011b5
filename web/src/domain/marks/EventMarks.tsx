import type { ReactNode } from 'react';
import { coupleNames, useEventCouples } from '@/domain/competition/couples';
import { PlaceList } from '@/domain/competition/PlaceList';
import type { Schemas } from '@/shared/api/types';
import styles from './EventMarks.module.css';
import { finalists, markedRounds, wentOut } from './places';
import { RoundMarks } from './RoundMarks';

/** An event's whole record: every place with its sentence, then every round's marks. */
export function EventMarks({ results }: { results: Schemas['EventResults'] }) {
  const { eventId, earlier, judges } = results;
  const coupleOf = useEventCouples(eventId);
  const placed = finalists(results);
  return (
    <div className={styles.event}>
      {placed.length > 0 && (
        <PlaceList eventId={eventId} label="Placings" couples={placed} size="full" />
      )}
      {earlier.length > 0 && (
        <Part title="Before the final">
          <EarlierPlaces results={results} />
        </Part>
      )}
      {markedRounds(results).map((round) => (
        <Part key={round.id} title={round.name}>
          <RoundMarks round={round} judges={judges} nameOf={(n) => coupleNames(coupleOf(n))} />
        </Part>
      ))}
    </div>
  );
}

export function EarlierPlaces({ results }: { results: Schemas['EventResults'] }) {
  return (
    <PlaceList
      eventId={results.eventId}
      label="Places before the final"
      couples={results.earlier.map(wentOut)}
      size="dense"
    />
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h2 className={styles.title}>{title}</h2>
      {children}
    </section>
  );
}
