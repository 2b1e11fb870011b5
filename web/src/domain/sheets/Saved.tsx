import type { ReactNode } from 'react';
import type { Schemas } from '@/shared/api/types';
import { Lines } from './Lines';
import styles from './sheets.module.css';
import { summarySentences } from './words';

interface Props {
  summary: Schemas['ImportSummary'];
  /** What to do next. */
  children: ReactNode;
}

/** The button that had focus has just gone, and the page has become much shorter. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

export function Saved({ summary, children }: Props) {
  return (
    <>
      <div ref={takeFocus} tabIndex={-1} className={styles.saved}>
        <b>The sheet is saved</b>
        <p>{summarySentences(summary)}</p>
      </div>
      <Lines label="Warnings" lines={summary.warnings} />
      <div className={styles.buttons}>{children}</div>
    </>
  );
}
