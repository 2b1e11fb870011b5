import type { ReactNode } from 'react';
import { figure, ordinal, spell } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import type { Schemas } from '@/shared/api/types';
import styles from './marks.module.css';

export interface Naming {
  nameOf?: (number: number) => string;
  /** The couple whose rows stand out. */
  highlight?: number;
}

/** Wide tables scroll inside the page, by keyboard too, with the numbers held in view. */
export function MarksTable({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        {children}
      </table>
    </div>
  );
}

export function CoupleHeading({ rowSpan }: { rowSpan?: number }) {
  return (
    <th scope="col" rowSpan={rowSpan} className={styles.couple}>
      Couple
    </th>
  );
}

export function CoupleCell({ number, nameOf }: { number: number } & Naming) {
  return (
    <th scope="row" className={styles.couple}>
      {number}
      {nameOf && <span className={styles.names}> {nameOf(number)}</span>}
    </th>
  );
}

/** A column's heading, which shrinks to initials in a narrow table. */
export function DanceName({ name }: { name: string }) {
  const initials = spell(name).replace(/(\S)\S*\s*/gu, '$1');
  return (
    <>
      <span className={styles.short} data-short={initials} aria-hidden />
      <span>{spell(name)}</span>
    </>
  );
}

/** What follows a couple's total in a recall table. */
export function RecallSign({ row }: { row: Schemas['RecallRow'] }) {
  if (!row.disqualified && !row.recalled) return null;
  return row.disqualified ? (
    <span className={styles.barred} role="img" aria-label="disqualified">
      DQ
    </span>
  ) : (
    <span className={styles.recalled} role="img" aria-label="recalled">
      ✓
    </span>
  );
}

interface PlacedRow {
  number: number;
  place: number;
  placeOnMarks?: number | null;
  disqualified?: boolean;
}

export function PlaceCell({ row }: { row: PlacedRow }) {
  return (
    <td className={classes(styles.group, styles.place, row.disqualified && styles.struck)}>
      {row.disqualified ? 'Disqualified' : figure(row.place)}
      {row.placeOnMarks != null && '*'}
    </td>
  );
}

/** The footnote to a table's starred places. */
export function MovedNote({ rows }: { rows: PlacedRow[] }) {
  const moved = rows.flatMap(({ number, placeOnMarks }) =>
    placeOnMarks == null ? [] : `${number} was ${ordinal(placeOnMarks)}`,
  );
  if (moved.length === 0) return null;
  return (
    <p className={styles.footnote}>* After a ruling. On the marks alone, {moved.join(', ')}.</p>
  );
}
