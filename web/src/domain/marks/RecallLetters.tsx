import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { CoupleCell, CoupleHeading, DanceName, type Naming, RecallSign } from './cells';
import styles from './marks.module.css';
import own from './RecallLetters.module.css';

interface Props extends Naming {
  table: Schemas['RecallTable'];
  label: string;
  /** Draws a line under each of these numbers of rows. */
  cutAfter: number[];
}

/**
 * A recall grid too wide for a column per judge. Each vote is its judge's letter, always in the
 * same spot of the dance's cell, so the cells can wrap to fit a phone or a sheet of paper.
 */
export function RecallLetters({
  table: { dances, rows },
  label,
  cutAfter,
  nameOf,
  highlight,
}: Props) {
  const doubled = dances.some(({ judges }) => judges.some((letter) => letter.length > 1));
  return (
    <div className={classes(styles.scroller, own.frame, doubled && own.doubled)}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            <CoupleHeading />
            <th scope="col" className={classes(styles.group, own.total)}>
              Total
            </th>
            {dances.map(({ name }, dance) => (
              <th key={dance} scope="col" className={classes(styles.group, own.dance)}>
                <DanceName name={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={index}
              className={classes(
                cutAfter.includes(index + 1) && styles.cut,
                row.number === highlight && styles.highlight,
              )}
            >
              <CoupleCell number={row.number} nameOf={nameOf} />
              <td className={classes(styles.group, own.total)}>
                {row.total}
                <RecallSign row={row} />
              </td>
              {dances.map(({ judges }, dance) => (
                <td key={dance} className={styles.group}>
                  <div className={own.votes}>
                    {judges.map((letter, judge) => (
                      <span key={judge}>{row.marks[dance]?.[judge] ? letter : null}</span>
                    ))}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
