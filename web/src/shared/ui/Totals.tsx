import styles from './Totals.module.css';

interface Total {
  name: string;
  /** A count, or an amount already written out. */
  value: number | string;
  note?: string;
}

/** A strip of a screen's headline figures. */
export function Totals({ totals }: { totals: Total[] }) {
  return (
    <dl className={styles.totals}>
      {totals.map(({ name, value, note }) => (
        <div key={name}>
          <dt className="eyebrow">{name}</dt>
          <dd className={typeof value === 'string' ? styles.long : undefined}>
            {value.toLocaleString('en-US')} {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
