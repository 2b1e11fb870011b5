import { useDay } from '@/domain/money/words';
import type { Schemas } from '@/shared/api/types';
import { Breakable } from '@/shared/ui/Breakable';
import { dancingWith, TIER_NAMES } from '../words';
import styles from './waiting.module.css';

/** What confirming a registration would enter. */
export function Summary({ registration }: { registration: Schemas['RegistrationSummary'] }) {
  const { name, school, tier, expiresAt, entries } = registration;
  const day = useDay();
  const pairings = new Map<string, string[]>();
  for (const { event, role, partner, partnerEmail } of entries) {
    const pairing = dancingWith(role, partner) + (partnerEmail ? ` (${partnerEmail})` : '');
    pairings.set(pairing, [...(pairings.get(pairing) ?? []), event]);
  }
  return (
    <div className={styles.summary}>
      <p>
        <b>{name}</b> <small>{school}</small>{' '}
        <small>
          {TIER_NAMES[tier]} prices · Form expires {day(expiresAt)}
        </small>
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
