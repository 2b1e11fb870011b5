import { dateRange } from '@/domain/competition/words';
import { Badge } from '@/shared/ui/Badge';
import styles from './listings.module.css';
import type { Listing } from './listingGroups';

const MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });

export function LiveCard({ url, fullName, location, startDate, endDate }: Listing) {
  return (
    <a href={url} className={styles.liveCard} data-theme="dark">
      <Badge tone="good" pulse>
        Live
      </Badge>{' '}
      <strong>{fullName}</strong>{' '}
      <span className={styles.detail}>
        {dateRange(startDate, endDate)} <span className={styles.detail}>{location}</span>
      </span>{' '}
      <span className={styles.follow}>
        Follow the day <span aria-hidden>→</span>
      </span>
    </a>
  );
}

export function UpcomingCard({ url, fullName, location, startDate, endDate }: Listing) {
  const day = startDate ? new Date(startDate) : null;
  return (
    <a href={url} className={styles.upcomingCard}>
      <span className={styles.date} aria-hidden>
        <span className="eyebrow">{day ? MONTH.format(day) : 'TBA'}</span>
        {day?.getUTCDate() ?? '–'}
      </span>
      <span>
        <strong>{fullName}</strong>{' '}
        <span className={styles.detail}>
          {dateRange(startDate, endDate) || 'Dates to be announced'}
        </span>{' '}
        <span className={styles.detail}>{location}</span>
      </span>
    </a>
  );
}

export function PastRow({ url, fullName, location, startDate, endDate }: Listing) {
  return (
    <a href={url} className={styles.pastRow}>
      <strong>{fullName}</strong> <span className={styles.detail}>{location}</span>{' '}
      <span className={styles.detail}>{dateRange(startDate, endDate)}</span>
    </a>
  );
}
