import styles from './Ornament.module.css';

/** A decorative divider: Floorcraft's logo between two lines. */
export function Ornament() {
  return (
    <svg className={styles.ornament} viewBox="0 0 160 20" aria-hidden>
      <path d="M0 10h56M104 10h56M75.5 1l9 9-9 9-9-9zM84.5 1l9 9-9 9-9-9z" />
    </svg>
  );
}
