import type { ReactNode } from 'react';
import styles from './Badge.module.css';
import { classes } from './classes';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

interface Props {
  tone?: Tone;
  /** Adds a pulsing dot, for something that is happening right now. */
  pulse?: boolean;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', pulse, children }: Props) {
  return (
    <span className={classes(styles.badge, styles[tone], pulse && styles.pulse)}>{children}</span>
  );
}
