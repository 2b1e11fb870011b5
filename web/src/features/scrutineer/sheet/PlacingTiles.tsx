import { placeName } from '@/domain/competition/places';
import type { Sheet } from '@/domain/scrutineering/types';
import styles from './sheet.module.css';

/** A final's places, and which of them are public. */
export function PlacingTiles({ label, placings }: { label: string; placings: Sheet['placings'] }) {
  return (
    <ol className={styles.placings} aria-label={label}>
      {[...placings]
        .sort((a, b) => a.place - b.place)
        .map(({ number, released, ...place }) => (
          <li key={number} className={released ? styles.released : undefined}>
            {placeName(place)} <b>{number}</b> <small>{released ? 'Public' : 'Private'}</small>
          </li>
        ))}
    </ol>
  );
}
