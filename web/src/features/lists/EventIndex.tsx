import { memo } from 'react';
import { Link } from 'react-router';
import { spell } from '@/domain/competition/words';
import { Breakable } from '@/shared/ui/Breakable';
import { Section } from '@/shared/ui/Page';
import type { Field } from './entries';
import styles from './EventIndex.module.css';
import { entriesPath } from './paths';

/** A table of contents: each event, and how many have entered it. */
export const EventIndex = memo(function EventIndex({ fields }: { fields: Field[] }) {
  const styleNames = [...new Set(fields.map(({ event }) => event.style))];
  return (
    <div className={styles.index}>
      {styleNames.map((style) => (
        <Section key={style} title={style ? spell(style) : 'Other events'}>
          <ul className={styles.events}>
            {fields
              .filter(({ event }) => event.style === style)
              .map(({ event, entries }) => (
                <li key={event.id}>
                  <Link to={entriesPath(event)}>
                    <span>
                      <Breakable>{event.name}</Breakable>
                    </span>{' '}
                    <b>
                      {entries.length}
                      <span className="visually-hidden"> entered</span>
                    </b>
                  </Link>
                </li>
              ))}
          </ul>
        </Section>
      ))}
    </div>
  );
});
