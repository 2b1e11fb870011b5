import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Cover.module.css';
import { Ornament } from './Ornament';

const TURNS = Array.from({ length: 24 }, (_, turn) => turn * 7.5);

function Rosette() {
  return (
    <svg className={styles.rosette} viewBox="-101 -101 202 202" aria-hidden>
      {TURNS.map((angle) => (
        <ellipse key={angle} rx="100" ry="46" transform={`rotate(${angle})`} />
      ))}
    </svg>
  );
}

/** A page's large heading, styled like the cover of a printed program. */
export function Cover({
  eyebrow,
  title,
  subtitle,
  blurb,
  compact,
  children,
}: {
  eyebrow: string;
  title: string;
  subtitle?: string;
  blurb?: string | null;
  /** Less tall, so that what follows shows without scrolling. */
  compact?: boolean;
  children?: ReactNode;
}) {
  return (
    <header className={classes(styles.cover, compact && styles.compact)}>
      <Rosette />
      <Rosette />
      <p className="eyebrow">{eyebrow}</p>
      <h1>{title}</h1>
      <Ornament />
      {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
      {blurb && <p className={styles.blurb}>{blurb}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </header>
  );
}
