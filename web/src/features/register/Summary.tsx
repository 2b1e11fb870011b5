import { dancingWith, TIER_NAMES } from '@/domain/entries/words';
import type { Schemas } from '@/shared/api/types';
import { Breakable } from '@/shared/ui/Breakable';
import styles from './register.module.css';

/** What confirming a registration would enter. */
export function Summary({ registration }: { registration: Schemas['RegistrationSummary'] }) {
  const { name, school, tier, entries } = registration;
  const pairings = new Map<string, string[]>();
  for (const { event, role, partner } of entries) {
    const pairing = dancingWith(role, partner);
    pairings.set(pairing, [...(pairings.get(pairing) ?? []), event]);
  }
  return (
    <div className={styles.summary}>
      <p>
        <b>{name}</b>{' '}
        <small>{[school, `${TIER_NAMES[tier]} prices`].filter(Boolean).join(' · ')}</small>
      </p>
      <dl>
        {[...pairings].map(([pairing, events]) => (
          <div key={pairing}>
            <dt>{pairing}</dt>
            {events.map((event, index) => (
              <dd key={index}>
                <Breakable>{event}</Breakable>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}
