import { placeName } from '@/domain/competition/places';
import { standingName } from '@/domain/competition/standing';
import type { Schemas } from '@/shared/api/types';
import { PlacingTiles } from '../sheet/PlacingTiles';
import styles from './correction.module.css';

function outcomeName({ roundName, earlierPlace, ...standing }: Schemas['PublicOutcome']): string {
  const name = standingName(standing, roundName);
  if (!earlierPlace || standing.kind === 'disqualified') return name;
  return `${name} (${placeName({ rank: earlierPlace.from, to: earlierPlace.to })})`;
}

interface Props {
  preview: Schemas['CorrectionPreview'];
  /** Without it, couples go by their numbers alone. */
  nameOf?: (number: number) => string;
}

/** A correction's outcome, in the words of the public pages. */
export function PublicChanges({ preview, nameOf }: Props) {
  const { standings, placings, rulings, obstacle } = preview;
  if (obstacle) return null;
  return (
    <section className={styles.public} aria-label="What the public will see">
      <h3 className="eyebrow">What the public will see</h3>
      {standings.length === 0 ? (
        <p>No couple’s standing changes. The round is marked as corrected.</p>
      ) : (
        <table className={styles.outcomes}>
          <thead>
            <tr>
              <th scope="col">Couple</th>
              <th scope="col">Now</th>
              <th scope="col">Afterward</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ number, from, to }) => (
              <tr key={number}>
                <th scope="row">
                  {number} <small>{nameOf?.(number)}</small>
                </th>
                <td>{outcomeName(from)}</td>
                <td>{outcomeName(to)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {placings.length > 0 && <PlacingTiles label="Placings afterward" placings={placings} />}
      {rulings.length > 0 && (
        <div>
          <p className={styles.aside}>Published with the judges’ marks:</p>
          <ul aria-label="Public rulings">
            {rulings.map((sentence, index) => (
              <li key={index}>“{sentence}”</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
