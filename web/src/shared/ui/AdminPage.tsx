import { type ReactNode, useId } from 'react';
import styles from './AdminPage.module.css';
import { classes } from './classes';
import { useTitle } from './useTitle';

interface Props {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The layout and heading of a staff or operator screen. It also sets the browser tab's title. */
export function AdminPage({ title, lead, actions, children }: Props) {
  useTitle(title);
  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <div className={styles.words}>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A titled card, or with `plain` just the title above its content. */
export function Section({ title, lead, actions, plain, children }: Props & { plain?: boolean }) {
  const id = useId();
  return (
    <section className={classes(styles.section, !plain && styles.boxed)} aria-labelledby={id}>
      <header className={styles.heading}>
        <div className={styles.words}>
          <h2 id={id}>{title}</h2>
          {lead && <p>{lead}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
    </section>
  );
}
