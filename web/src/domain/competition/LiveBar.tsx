import { Link } from 'react-router';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import { Badge } from '@/shared/ui/Badge';
import styles from './LiveBar.module.css';

const LIVE = (
  <Badge tone="good" pulse>
    Live
  </Badge>
);

const STATUS = {
  live: <Badge>Up to date</Badge>,
  connecting: <Badge>Connecting…</Badge>,
  offline: <Badge tone="warn">Offline</Badge>,
};

interface Props {
  to: string;
  label: string;
  /** Whether the page shows dancing that is going on now. */
  live?: boolean;
}

/** Stands in for the top bar on the screens that hide it: the way back, and whether this is current. */
export function LiveBar({ to, label, live }: Props) {
  const status = useConnectionStatus();
  return (
    <nav className={styles.bar} aria-label="Back">
      <Link to={to}>
        <svg viewBox="0 0 16 16" aria-hidden>
          <path d="M10 3 5 8l5 5" />
        </svg>
        <span>{label}</span>
      </Link>
      {live && status === 'live' ? LIVE : STATUS[status]}
    </nav>
  );
}
