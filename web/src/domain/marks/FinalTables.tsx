import { figure } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import {
  CoupleCell,
  CoupleHeading,
  DanceName,
  MarksTable,
  MovedNote,
  type Naming,
  PlaceCell,
} from './cells';
import { DanceMarks } from './DanceMarks';
import { RULES } from './majority';
import styles from './marks.module.css';
import { TieBreakMarks } from './TieBreakMarks';

type Props = { table: Schemas['FinalTable'] } & Naming;

/** The Skating System's workings for a final. */
export function FinalTables({ table, nameOf, highlight }: Props) {
  // With one dance, its table is the summary, unless a ruling came after it.
  const summarised =
    table.dances.length > 1 ||
    table.summary.some((row) => row.disqualified || row.place !== row.dancePlaces[0]);
  const rules = new Set<number>([
    ...table.dances.flatMap(({ rows }) => rows.map(({ decision }) => decision.rule)),
    ...table.summary.map(({ rule }) => rule),
    ...table.tieBreaks.map(({ rule }) => rule),
  ]);
  return (
    <div className={styles.final}>
      {summarised && <Summary table={table} nameOf={nameOf} highlight={highlight} />}
      {table.tieBreaks.map((step, index) => (
        <TieBreakMarks key={index} step={step} nameOf={nameOf} highlight={highlight} />
      ))}
      {table.dances.map((dance, index) => (
        <DanceMarks
          key={index}
          dance={dance}
          nameOf={summarised ? undefined : nameOf}
          highlight={highlight}
        />
      ))}
      <dl className={styles.rules}>
        {[...rules]
          .sort((a, b) => a - b)
          .map((rule) => (
            <div key={rule}>
              <dt>Rule {rule}</dt>
              <dd>{RULES[rule]}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

function Summary({ table, nameOf, highlight }: Props) {
  return (
    <section className={styles.whole}>
      <header className={styles.caption}>
        <h3>Summary</h3>
        <p>The place in each dance, added up</p>
      </header>
      <MarksTable label="Summary">
        <thead>
          <tr>
            <CoupleHeading />
            <th scope="col" className={styles.group}>
              Place
            </th>
            {table.dances.map(({ name }, dance) => (
              <th
                key={dance}
                scope="col"
                className={classes(styles.wraps, dance === 0 && styles.group)}
              >
                <DanceName name={name} />
              </th>
            ))}
            <th scope="col" className={styles.group}>
              Total
            </th>
            <th scope="col" className={styles.group}>
              Rule
            </th>
          </tr>
        </thead>
        <tbody>
          {table.summary.map((row, index) => (
            <tr key={index} className={classes(row.number === highlight && styles.highlight)}>
              <CoupleCell number={row.number} nameOf={nameOf} />
              <PlaceCell row={row} />
              {row.dancePlaces.map((place, dance) => (
                <td key={dance} className={classes(dance === 0 && styles.group)}>
                  {figure(place)}
                </td>
              ))}
              <td className={classes(styles.group, styles.total)}>{figure(row.total)}</td>
              <td className={classes(styles.group, styles.rule)}>{row.rule}</td>
            </tr>
          ))}
        </tbody>
      </MarksTable>
      <MovedNote rows={table.summary} />
    </section>
  );
}
