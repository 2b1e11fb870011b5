import { ordinal } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import styles from './correction.module.css';

const placeName = (place: number | null) => (place === null ? 'no place' : ordinal(place));

/** Who a correction would move, and what it would do to later rounds. */
export function Changes({ preview }: { preview: Schemas['CorrectionPreview'] }) {
  const { entering, leaving, places, effects, obstacle, sheet } = preview;
  const moves = [
    ...entering.map((number) => ({ number, words: 'enters the recall', look: styles.gains })),
    ...leaving.map((number) => ({ number, words: 'leaves the recall', look: styles.loses })),
    ...places.map(({ number, from, to }) => ({
      number,
      words: `${placeName(from)} to ${placeName(to)}`,
      look: (to ?? Infinity) < (from ?? Infinity) ? styles.gains : styles.loses,
    })),
  ];
  return (
    <div className={styles.changes} role="status">
      {moves.length > 0 ? (
        <ul aria-label="Couples affected">
          {moves.map(({ number, words, look }) => (
            <li key={number} className={look}>
              <b>{number}</b> {words}
            </li>
          ))}
        </ul>
      ) : (
        // An obstacle may be hiding the outcome.
        !obstacle && (
          <p className={styles.same}>
            {sheet.isFinal ? 'Every couple keeps its place.' : 'The same couples are recalled.'}
          </p>
        )
      )}
      {effects.map((effect) => (
        <p key={effect}>{effect}</p>
      ))}
    </div>
  );
}
