import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import styles from './MessagePage.module.css';

/** The layout of a page with no top bar or footer. */
export function BareLayout({ children = <Outlet /> }: { children?: ReactNode }) {
  return <main className={styles.bare}>{children}</main>;
}
