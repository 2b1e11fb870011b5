import type { ReactNode } from 'react';
import { useCompetitionName } from '@/domain/competition/queries';
import { classes } from '@/shared/ui/classes';
import preview from '@/shared/ui/printPreview.module.css';
import styles from './paper.module.css';

/** Starts a page when printed. */
export function Sheet({ children }: { children: ReactNode }) {
  return (
    <article className={classes(preview.sheet, styles.plainInk)} data-theme="light">
      {children}
    </article>
  );
}

interface HeadingProps {
  title: string;
  /** Set large in the corner, for sorting a pile. */
  corner?: ReactNode;
  children?: ReactNode;
}

export function Heading({ title, corner, children }: HeadingProps) {
  return (
    <header className={styles.heading}>
      <div>
        <p className="eyebrow">{useCompetitionName()}</p>
        <h2>{title}</h2>
        {children}
      </div>
      {corner && <p className={styles.corner}>{corner}</p>}
    </header>
  );
}

/** Lines to write on, side by side. */
export function Blanks({ labels }: { labels: string[] }) {
  return (
    <div className={styles.blanks}>
      {labels.map((label) => (
        <p key={label}>{label}</p>
      ))}
    </div>
  );
}

interface TableProps {
  /** Repeated on every page with the columns' names, so that a loose page says what it is. */
  title: string;
  columns: string[];
  children: ReactNode;
}

export function Table({ title, columns, children }: TableProps) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th colSpan={columns.length} className={styles.running}>
            {title}
          </th>
        </tr>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  );
}

/** Repeats its title on every page that it runs to, as a table does. */
export function Running({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.continued}>
      <div aria-hidden>{title}</div>
      <div>{children}</div>
    </div>
  );
}
