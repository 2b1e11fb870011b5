import styles from './sheets.module.css';

/** Sentences under a caption, in a box that scrolls when there are many. Nothing, for none. */
export function Lines({ label, lines }: { label: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div className={styles.captioned}>
      <p className="eyebrow">{label}</p>
      <ul className={styles.lines} aria-label={label} tabIndex={0}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
