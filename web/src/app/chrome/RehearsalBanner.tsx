import styles from './RehearsalBanner.module.css';

/** Shown on every screen of a rehearsal, so that nobody mistakes it for the real competition. */
export function RehearsalBanner() {
  return (
    <aside aria-label="Rehearsal" className={styles.banner}>
      <b>Rehearsal</b> Not the real competition
    </aside>
  );
}
