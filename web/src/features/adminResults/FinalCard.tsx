import { useId } from 'react';
import { Link } from 'react-router';
import { PlaceName } from '@/domain/competition/PlaceName';
import type { PostedEvent } from '@/domain/scrutineering/results';
import { classes } from '@/shared/ui/classes';
import { ReleaseButtons, ReleaseState } from './Release';
import styles from './results.module.css';

export const namesOf = ({ lead, follow }: PostedEvent['placings'][number]) =>
  `${lead?.name ?? 'TBA'} & ${follow?.name ?? 'TBA'}`;

export function FinalCard({ event }: { event: PostedEvent }) {
  const id = useId();
  return (
    <section className={styles.final} aria-labelledby={id}>
      <header>
        <h2 id={id}>{event.name}</h2>
        <ReleaseState event={event} />
      </header>
      <ol className={styles.places} aria-label="Placings">
        {event.placings.map((placing) => (
          <li key={placing.number} className={classes(placing.released && styles.released)}>
            <span>
              {placing.disqualified ? (
                <abbr title="Disqualified">DQ</abbr>
              ) : (
                <PlaceName place={placing} />
              )}
            </span>{' '}
            <b>{placing.number}</b> <span>{namesOf(placing)}</span>{' '}
            <small>{placing.released ? 'Public' : 'Private'}</small>
          </li>
        ))}
      </ol>
      <footer>
        <Link to={`?event=${encodeURIComponent(event.key)}`}>Full marks</Link>
        <ReleaseButtons event={event} />
      </footer>
    </section>
  );
}
