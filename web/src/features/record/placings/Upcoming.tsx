import { dancingWith } from '@/domain/entries/words';
import { Breakable } from '@/shared/ui/Breakable';
import { ButtonAnchor } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import type { OwnRecord, Result } from '../api';
import styles from '../record.module.css';
import { dayOf } from '../words';

/** On the day, an event leaves this list once it has a placing. */
function stillToDance(outings: OwnRecord['upcoming'], results: Result[]) {
  return outings.flatMap((outing) => {
    const { fullName, startDate } = outing.competition;
    const placed = results
      .filter(
        ({ competition, date, declared }) =>
          !declared && competition === fullName && (!startDate || date === startDate),
      )
      .map(({ event }) => event);
    const entries = outing.entries.filter(({ event }) => !placed.includes(event));
    return entries.length > 0 ? [{ ...outing, entries }] : [];
  });
}

export function Upcoming(props: Pick<OwnRecord, 'upcoming'> & { results: Result[] }) {
  const upcoming = stillToDance(props.upcoming, props.results);
  if (upcoming.length === 0) return null;
  return (
    <Section title="Coming up">
      {upcoming.map(({ competition: { slug, url, fullName, startDate }, personId, entries }) => (
        <article key={slug + personId} className={styles.group} aria-label={fullName}>
          <header>
            <div>
              <h3>{fullName}</h3>
              <small>{dayOf(startDate) || 'Dates to be announced'}</small>
            </div>
            <ButtonAnchor
              size="small"
              href={new URL(`/updateEntries?dancer=${personId}`, url).href}
            >
              Your entries
            </ButtonAnchor>
          </header>
          <ul className={styles.rows}>
            {entries.map(({ event, role, partner }) => (
              <li key={event} className={styles.row}>
                <p className={styles.subject}>
                  <strong>
                    <Breakable>{event}</Breakable>
                  </strong>{' '}
                  <small>{dancingWith(role, partner)}</small>
                </p>
              </li>
            ))}
          </ul>
        </article>
      ))}
    </Section>
  );
}
