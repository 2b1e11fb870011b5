import { dancingWith } from '@/domain/entries/words';
import { Breakable } from '@/shared/ui/Breakable';
import { ButtonAnchor } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import type { OwnRecord } from '../api';
import styles from '../record.module.css';
import { dayOf } from '../words';

export function Upcoming({ upcoming }: Pick<OwnRecord, 'upcoming'>) {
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
