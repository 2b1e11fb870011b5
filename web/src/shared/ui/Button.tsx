import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './Button.module.css';
import { classes } from './classes';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
}

export function Button({
  variant = 'secondary',
  size = 'medium',
  busy = false,
  className,
  disabled,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classes(styles.button, styles[variant], styles[size], className)}
      disabled={disabled || busy}
      aria-busy={busy || undefined}
      {...rest}
    />
  );
}

export function ButtonLink({
  variant = 'secondary',
  size = 'medium',
  className,
  ...rest
}: Look & LinkProps) {
  return (
    <Link className={classes(styles.button, styles[variant], styles[size], className)} {...rest} />
  );
}

/** A plain link that looks like a button, for a file, an email address or another site. */
export function ButtonAnchor({
  variant = 'secondary',
  size = 'medium',
  className,
  ...rest
}: Look & ComponentProps<'a'>) {
  return (
    <a
      className={classes(styles.button, styles[variant], styles[size], className)}
      rel="noreferrer"
      {...rest}
    />
  );
}
