import styles from './PlaceName.module.css';
import { type Place, placeName, TIED } from './places';
import { ordinal } from './words';

/** A place in a narrow column, where "Tied for" goes above its figure. */
export function PlaceName({ place }: { place: Place }) {
  if (!place.tied || place.disqualified) return placeName(place);
  return (
    <span className={styles.tied}>
      <span>{TIED}</span> {ordinal(place.rank)}
    </span>
  );
}
