import { count } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import type { Sheet } from './types';
import styles from './AroundTheCut.module.css';
import { contenders, tieOf } from './tie';

const TOTALS_EACH_SIDE = 2;

/** The couples either side of the line, which in a big round is far down the table. */
export function AroundTheCut({ sheet }: { sheet: Sheet }) {
  const rows = contenders(sheet);
  const totals = [...new Set(rows.map(({ total }) => total))];
  const lines = sheet.cuts.map(({ minTotal }) => totals.indexOf(minTotal));
  const shown = totals.slice(
    Math.max(0, Math.min(...lines) + 1 - TOTALS_EACH_SIDE),
    Math.max(...lines) + 1 + TOTALS_EACH_SIDE,
  );
  const tiedTotal = tieOf(sheet)?.total;

  return (
    <ol className={styles.strip} aria-label="Around the cut">
      {shown.map((total) => {
        const cut = sheet.cuts.find(({ minTotal }) => minTotal === total);
        return (
          <li key={total}>
            <p className={classes(styles.total, total === tiedTotal && styles.tied)}>
              <small>{count(total, 'mark')}</small>{' '}
              {rows.flatMap((row) => (row.total === total ? row.number : [])).join(' ')}
            </p>
            {cut && <p className={styles.line}>top {cut.size}</p>}
          </li>
        );
      })}
    </ol>
  );
}
