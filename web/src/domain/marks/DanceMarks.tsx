import { count, figure, spell } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { CoupleCell, CoupleHeading, MarksTable, MovedNote, type Naming, PlaceCell } from './cells';
import { MajorityCells, MajorityHeadings } from './MajorityCells';
import styles from './marks.module.css';

/** One dance of a final: the judges' rankings, and rules 5 to 8 worked through. */
export function DanceMarks({
  dance,
  nameOf,
  highlight,
}: { dance: Schemas['DanceTable'] } & Naming) {
  const rows = [...dance.rows].sort((a, b) => a.place - b.place);
  const columns = rows[0]?.columns ?? [];
  return (
    <section className={styles.whole}>
      <header className={styles.caption}>
        <h3>{spell(dance.name)}</h3>
        <p>
          {count(dance.judges.length, 'judge')}, so a majority is {dance.majority}
        </p>
      </header>
      <MarksTable label={spell(dance.name)}>
        <thead>
          <tr>
            <CoupleHeading rowSpan={2} />
            <th scope="col" rowSpan={2} className={styles.group}>
              Place
            </th>
            <th scope="colgroup" colSpan={dance.judges.length} className={styles.group}>
              Judges
            </th>
            <th scope="colgroup" colSpan={columns.length} className={styles.group}>
              Marks of
            </th>
            <th scope="col" rowSpan={2} className={styles.group}>
              Rule
            </th>
          </tr>
          <tr>
            {dance.judges.map((letter, judge) => (
              <th key={judge} scope="col" className={classes(judge === 0 && styles.group)}>
                {letter}
              </th>
            ))}
            <MajorityHeadings columns={columns} />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} className={classes(row.number === highlight && styles.highlight)}>
              <CoupleCell number={row.number} nameOf={nameOf} />
              <PlaceCell row={row} />
              {row.marks.map((mark, judge) => (
                <td
                  key={judge}
                  className={classes(judge === 0 && styles.group, row.withdrawn && styles.given)}
                >
                  {figure(mark)}
                </td>
              ))}
              <MajorityCells columns={row.columns} decision={row.decision} />
              <td className={classes(styles.group, styles.rule)}>{row.decision.rule}</td>
            </tr>
          ))}
        </tbody>
      </MarksTable>
      {rows
        .filter(({ withdrawn }) => withdrawn)
        .map(({ number }) => (
          <p key={number} className={styles.footnote}>
            {number} withdrew before this dance, so its marks (in italics) stand for last place.
          </p>
        ))}
      <MovedNote rows={rows} />
    </section>
  );
}
