import { spell } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { CoupleCell, CoupleHeading, MarksTable, type Naming, RecallSign } from './cells';
import styles from './marks.module.css';

interface Props extends Naming {
  table: Schemas['RecallTable'];
  label: string;
  /** Draws a line under each of these numbers of rows. */
  cutAfter?: number[];
  /** Tints the rows on this total. */
  tiedTotal?: number;
}

/** Every judge's recalls in a preliminary round. */
export function RecallGrid({ table, label, nameOf, cutAfter, tiedTotal, highlight }: Props) {
  const { dances, rows } = table;
  return (
    <MarksTable label={label}>
      <thead>
        <tr>
          <CoupleHeading rowSpan={2} />
          <th scope="col" rowSpan={2} className={styles.group}>
            Total
          </th>
          {dances.map(
            ({ name, judges }, dance) =>
              judges.length > 0 && (
                <th key={dance} scope="colgroup" colSpan={judges.length} className={styles.group}>
                  {spell(name)}
                </th>
              ),
          )}
        </tr>
        <tr>
          {dances.flatMap(({ judges }, dance) =>
            judges.map((letter, judge) => (
              <th
                key={`${dance}.${judge}`}
                scope="col"
                className={classes(judge === 0 && styles.group)}
              >
                {letter}
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr
            key={index}
            className={classes(
              cutAfter?.includes(index + 1) && styles.cut,
              row.total === tiedTotal && !row.disqualified && styles.tied,
              row.number === highlight && styles.highlight,
            )}
          >
            <CoupleCell number={row.number} nameOf={nameOf} />
            <td className={classes(styles.group, styles.total)}>
              {row.total}
              <RecallSign row={row} />
            </td>
            {row.marks.flatMap((marks, dance) =>
              marks.map((marked, judge) => (
                <td key={`${dance}.${judge}`} className={classes(judge === 0 && styles.group)}>
                  {marked && '×'}
                </td>
              )),
            )}
          </tr>
        ))}
      </tbody>
    </MarksTable>
  );
}
