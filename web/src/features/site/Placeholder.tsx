import type { ReactNode } from 'react';
import styles from './site.module.css';

/** Stands where the organisers have not written anything. */
export function Placeholder({ children }: { children: ReactNode }) {
  return <p className={styles.placeholder}>{children}</p>;
}
