import type { ReactNode } from 'react';
import { Notice } from '@/shared/ui/States';
import styles from './account.module.css';

interface Props {
  name: ReactNode;
  /** The current value. */
  state: ReactNode;
  actions?: ReactNode;
  /** What has just been done. */
  news?: ReactNode;
  failure?: string;
  children?: ReactNode;
}

export function Settings({ children }: { children: ReactNode }) {
  return <ul className={styles.settings}>{children}</ul>;
}

export function Setting({ name, state, actions, news, failure, children }: Props) {
  return (
    <li className={styles.setting}>
      <div className={styles.what}>
        <h3>{name}</h3>
        <p>{state}</p>
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
      {failure ? (
        <Notice tone="bad">{failure}</Notice>
      ) : (
        news && <Notice tone="good">{news}</Notice>
      )}
      {children}
    </li>
  );
}
