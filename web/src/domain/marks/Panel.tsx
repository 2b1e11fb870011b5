import type { Schemas } from '@/shared/api/types';
import styles from './EventMarks.module.css';

/** The names behind the letters in one round's tables. */
export function Panel({
  round,
  judges,
}: {
  round: Schemas['RoundResult'];
  judges: Schemas['NamedLetter'][];
}) {
  const letters = new Set(
    round.publishedFinal?.judges ??
      (round.final ?? round.recall)?.dances.flatMap((dance) => dance.judges),
  );
  return (
    <dl className={styles.panel}>
      {judges
        .filter(({ letter }) => letters.has(letter))
        .map(({ letter, name }) => (
          <div key={letter}>
            <dt>{letter}</dt>
            <dd>{name}</dd>
          </div>
        ))}
    </dl>
  );
}
