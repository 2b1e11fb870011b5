import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { columnName, majorityText } from './majority';
import styles from './marks.module.css';

type Columns = Schemas['Column'][];

export function MajorityHeadings({ columns }: { columns: Columns }) {
  return columns.map(({ column }, index) => (
    <th key={column} scope="col" className={classes(styles.majority, index === 0 && styles.group)}>
      <span className={styles.short} data-short={column === 1 ? 1 : `≤${column}`} aria-hidden />
      <span>{columnName(column)}</span>
    </th>
  ));
}

export function MajorityCells({
  columns,
  decision,
}: {
  columns: Columns;
  decision?: Schemas['Decision'] | null;
}) {
  return columns.map((cell, index) => (
    <td
      key={cell.column}
      className={classes(
        styles.majority,
        index === 0 && styles.group,
        cell.column === decision?.column && styles.decisive,
      )}
    >
      {decision ? majorityText(cell, decision) : cell.count || '–'}
    </td>
  ));
}
