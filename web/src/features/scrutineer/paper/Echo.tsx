import { ordinal } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import type { Difference, Form, Reading } from './form';
import styles from './paper.module.css';

/** What has been typed, in boxes to hold against the paper. Empty ones show what is still wanted. */
export function Echo({ form, reading: { typed, wanted } }: { form: Form; reading: Reading }) {
  const { layout, couples, present } = form;
  const box = (index: number, caption?: string | number | null) => (
    <li
      key={index}
      className={classes(
        typed[index] && styles.filled,
        index === typed.length && styles.next,
        index >= (layout === 'places' ? present.length : wanted) && styles.extra,
        typed[index]?.fault !== undefined && styles.wrong,
      )}
    >
      {caption !== undefined && <small>{caption} </small>}
      {typed[index]?.text}
    </li>
  );

  if (layout === 'places') {
    return (
      <ol className={classes(styles.boxes, styles.captioned)} aria-label="Places typed">
        {couples.map((couple) =>
          couple.absence ? (
            <li key={couple.entryId} className={styles.absent}>
              <small>{couple.number} </small>Out
            </li>
          ) : (
            box(
              present.indexOf(couple),
              couple.disqualified ? `${couple.number} DQ` : couple.number,
            )
          ),
        )}
      </ol>
    );
  }
  const ranked = layout === 'ranking';
  return (
    <ol className={classes(styles.boxes, ranked && styles.captioned)} aria-label="Numbers typed">
      {Array.from({ length: Math.max(wanted, typed.length) }, (_, index) =>
        box(index, ranked ? ordinal(index + 1) : undefined),
      )}
    </ol>
  );
}

export function Differences({ rows }: { rows: Difference[] }) {
  return (
    <table className={styles.differences} aria-label="Differences">
      <thead>
        <tr>
          <th scope="col">Couple</th>
          <th scope="col">First typing</th>
          <th scope="col">Second typing</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ couple, first, second }) => (
          <tr key={couple.entryId}>
            <th scope="row">{couple.number}</th>
            <td>{first}</td>
            <td>{second}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
