import type { ReactNode } from 'react';
import { Ornament } from './Ornament';
import { useTitle } from './useTitle';
import styles from './MessagePage.module.css';

interface Props {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page that is only a title and a short message, such as "not found". */
export function MessagePage({ title, actions, children }: Props) {
  useTitle(title);
  return (
    <div className={styles.message}>
      <h1>{title}</h1>
      <Ornament />
      <p>{children}</p>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
