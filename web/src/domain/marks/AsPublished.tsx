import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { CoupleCell, CoupleHeading, MarksTable, type Naming, PlaceCell } from './cells';
import styles from './marks.module.css';

/** An imported final's marks beside its published places, with no workings between them. */
export function AsPublished({
  table,
  nameOf,
  highlight,
}: { table: Schemas['PublishedFinal'] } & Naming) {
  if (table.judges.length === 0) return null;
  return (
    <MarksTable label="Marks and published places">
      <thead>
        <tr>
          <CoupleHeading />
          {table.judges.map((letter, judge) => (
            <th key={letter} scope="col" className={classes(judge === 0 && styles.group)}>
              {letter}
            </th>
          ))}
          <th scope="col" className={styles.group}>
            Place
          </th>
        </tr>
      </thead>
      <tbody>
        {table.rows.map(({ number, marks, place }, index) => (
          <tr key={index} className={classes(number === highlight && styles.highlight)}>
            <CoupleCell number={number} nameOf={nameOf} />
            {marks.map((mark, judge) => (
              <td key={judge} className={classes(judge === 0 && styles.group)}>
                {mark ?? '–'}
              </td>
            ))}
            {place == null ? (
              <td className={styles.group}>–</td>
            ) : (
              <PlaceCell row={{ number, place }} />
            )}
          </tr>
        ))}
      </tbody>
    </MarksTable>
  );
}
