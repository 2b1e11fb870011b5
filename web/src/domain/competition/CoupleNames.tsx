import type { Partnership } from './couples';
import styles from './CoupleNames.module.css';

/** Two names that wrap between the dancers before they wrap within one. */
export function CoupleNames({ couple }: { couple: Partnership | undefined }) {
  if (!couple) return null;
  return (
    <>
      <span className={styles.dancer}>
        {couple.lead?.name ?? 'TBA'}
        <span className={styles.and}> &amp;</span>
      </span>{' '}
      <span className={styles.dancer}>{couple.follow?.name ?? 'TBA'}</span>
    </>
  );
}
