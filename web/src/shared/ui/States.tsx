import type { ReactNode } from 'react';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import { messageOf } from '@/shared/api/problem';
import { Button } from './Button';
import { classes } from './classes';
import styles from './States.module.css';

export function Loading({ label = 'Loading…' }: { label?: string }) {
  return (
    <p role="status" className={classes(styles.state, styles.loading)}>
      {label}
    </p>
  );
}

interface EmptyProps {
  title: string;
  /** The heading's level: 'h1' when this is all that the page shows. */
  as?: 'h1' | 'h2' | 'h3';
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, as: Heading = 'h2', action, children }: EmptyProps) {
  return (
    <div className={styles.state}>
      <Heading className={styles.title}>{title}</Heading>
      {children && <p>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => unknown }) {
  return (
    <div role="alert">
      <Empty
        title="This didn’t load"
        action={onRetry && <Button onClick={() => void onRetry()}>Try again</Button>}
      >
        {messageOf(error)}
      </Empty>
    </div>
  );
}

/** What to show in place of a query's data until there is some. */
export function Awaiting({ query }: { query: { error: unknown; refetch: () => unknown } }) {
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
}

export function Notice({
  tone = 'neutral',
  children,
}: {
  tone?: 'neutral' | 'good' | 'warn' | 'bad';
  children: ReactNode;
}) {
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={classes(styles.notice, styles[tone])}
    >
      {children}
    </div>
  );
}

/** Shows only while the stream is down. */
export function OfflineNotice() {
  if (useConnectionStatus() !== 'offline') return null;
  return (
    <Notice tone="warn">
      You’re offline, so this may be out of date. It will catch up by itself.
    </Notice>
  );
}
