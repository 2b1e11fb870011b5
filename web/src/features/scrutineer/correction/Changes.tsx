import { type Place, placeName } from '@/domain/competition/places';
import type { Schemas } from '@/shared/api/types';
import styles from './correction.module.css';

const nameOf = (place: Place | null) => (place ? placeName(place).toLowerCase() : 'no place');
const worth = (place: Place | null) => (place && !place.disqualified ? place.rank : Infinity);

/** Who a correction would move, and what it would do to later rounds. */
export function Changes({ preview }: { preview: Schemas['CorrectionPreview'] }) {
  const { entering, leaving, places, standings, effects, obstacle, sheet } = preview;
  // A move that the public sees whole is told once, in the public's table.
  const unseen = places.filter(
    ({ number }) =>
      !standings.some(
        (change) =>
          change.number === number &&
          ![change.from.kind, change.to.kind].includes('awaitingAwards'),
      ),
  );
  const moves = [
    ...entering.map((number) => ({ number, words: 'enters the recall', look: styles.gains })),
    ...leaving.map((number) => ({ number, words: 'leaves the recall', look: styles.loses })),
    ...unseen.map(({ number, before, after }) => ({
      number,
      words: `${nameOf(before)} to ${nameOf(after)}`,
      look: worth(after) < worth(before) ? styles.gains : styles.loses,
    })),
  ];
  // An obstacle may be hiding the outcome.
  const same = !obstacle && moves.length + places.length === 0;
  return (
    <div className={styles.changes} role="status">
      {moves.length > 0 && (
        <ul className={styles.moves} aria-label="Couples affected">
          {moves.map(({ number, words, look }) => (
            <li key={number} className={look}>
              <b>{number}</b> {words}
            </li>
          ))}
        </ul>
      )}
      {same && (
        <p className={styles.same}>
          {sheet.isFinal ? 'Every couple keeps its place.' : 'The same couples are recalled.'}
        </p>
      )}
      {effects.map((effect) => (
        <p key={effect}>{effect}</p>
      ))}
    </div>
  );
}
