import { useQuery } from '@tanstack/react-query';
import { useSchedule } from '@/domain/competition/queries';
import { count, dancesUnsaid, spell } from '@/domain/competition/words';
import { catalogueQuery, shortName } from '@/domain/entries/offer';
import { Breakable } from '@/shared/ui/Breakable';
import { Section } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import styles from './EventsOnOffer.module.css';
import { byStyleAndLevel } from './offer';
import { Placeholder } from './Placeholder';

export function EventsOnOffer() {
  const total = useSchedule().data?.events.length;
  return (
    <Section title="Events" aside={total ? count(total, 'event') : undefined}>
      <Offer />
    </Section>
  );
}

function Offer() {
  const schedule = useSchedule();
  const catalogue = useQuery(catalogueQuery);
  if (!schedule.data) return <Awaiting query={schedule} />;
  if (schedule.data.events.length === 0)
    return <Placeholder>The events haven’t been announced.</Placeholder>;
  if (!catalogue.data) return <Awaiting query={catalogue} />;
  const offer = byStyleAndLevel(
    schedule.data.events,
    catalogue.data.styles.map(({ style }) => style),
    catalogue.data.levels,
  );
  return (
    <div className={styles.styles}>
      {offer.map(({ style, levels }) => (
        <div key={style} className={styles.style}>
          <h3>{spell(style)}</h3>
          <dl>
            {levels.map(([level, events]) => (
              <div key={level} className={styles.level}>
                <dt className="eyebrow">{spell(level)}</dt>
                <dd>
                  <ul className={styles.events}>
                    {events.map((event) => {
                      const name = shortName(event);
                      const dances = dancesUnsaid({ ...event, name });
                      return (
                        <li key={event.id}>
                          <Breakable>{name}</Breakable> {dances && <small>{dances}</small>}
                        </li>
                      );
                    })}
                  </ul>
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
