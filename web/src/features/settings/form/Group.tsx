import { type ReactNode, useId } from 'react';
import styles from './Group.module.css';

interface Props {
  title: string;
  help: ReactNode;
  children: ReactNode;
}

/** Related fields, beside what they are for. */
export function Group({ title, help, children }: Props) {
  const id = useId();
  return (
    <section className={styles.group} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p>{help}</p>
      </header>
      <div className={styles.fields}>{children}</div>
    </section>
  );
}

/** Two fields that share a line when there is room. */
export function Pair({ children }: { children: ReactNode }) {
  return <div className={styles.pair}>{children}</div>;
}
