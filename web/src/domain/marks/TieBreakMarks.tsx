import { figure, ordinal } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { CoupleCell, CoupleHeading, MarksTable, type Naming } from './cells';
import { MajorityCells, MajorityHeadings } from './MajorityCells';
import styles from './marks.module.css';

/** One step of rule 10 or 11. */
export function TieBreakMarks({ step, nameOf, highlight }: { step: Schemas['TieBreak'] } & Naming) {
  const title = `Rule ${step.rule}, for ${ordinal(step.place)} place`;
  const pooled = step.rule === 11;
  return (
    <section className={styles.whole}>
      <header className={styles.caption}>
        <h3>{title}</h3>
        <p>
          {pooled
            ? `All marks pooled, so a majority is ${step.majority}`
            : `Dances placed ${ordinal(step.place)}${step.place > 1 ? ' or better' : ''}`}
        </p>
      </header>
      <MarksTable label={title}>
        <thead>
          <tr>
            <CoupleHeading />
            <th scope="col" className={styles.group}>
              Place
            </th>
            {pooled ? (
              <MajorityHeadings columns={step.rows[0]?.columns ?? []} />
            ) : (
              <>
                <th scope="col" className={styles.group}>
                  Dances
                </th>
                <th scope="col">Sum</th>
              </>
            )}
          </tr>
        </thead>
        <tbody>
          {step.rows.map(({ number, place, columns, decision }, index) => (
            <tr key={index} className={classes(number === highlight && styles.highlight)}>
              <CoupleCell number={number} nameOf={nameOf} />
              {place == null ? (
                <td className={classes(styles.group, styles.rule)}>undecided</td>
              ) : (
                <td className={classes(styles.group, styles.place)}>{figure(place)}</td>
              )}
              {pooled ? (
                <MajorityCells columns={columns} decision={decision} />
              ) : (
                <>
                  <td className={styles.group}>{columns[0]?.count}</td>
                  <td>{figure(columns[0]?.sum ?? 0)}</td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </MarksTable>
    </section>
  );
}
