import { type ReactNode, useId } from 'react';
import styles from './site.module.css';

/** A framed card with the one fact that a page is there for. */
export function Card({ label, children }: { label: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.highlight} aria-labelledby={id}>
      <h2 id={id} className="eyebrow">
        {label}
      </h2>
      {children}
    </section>
  );
}
