import type { Event } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';
import type { Outcome } from '@/shared/ui/useOutcome';

export type Viewer = 'self' | 'captain' | 'admin';

/** What every part of a dancer's panel works from. */
export interface Panel {
  file: Schemas['DancerFile'];
  terms: Schemas['Terms'];
  events: Event[];
  viewer: Viewer;
  /** Whether this viewer may change entries now. */
  editable: boolean;
  report: (outcome: Outcome) => void;
  fail: (error: unknown) => void;
}

/** The entries danced with one partner in one role. */
export interface Pairing {
  key: string;
  role: Schemas['DanceRole'];
  partner: Schemas['Dancer'] | null;
  entries: (Schemas['OwnEntry'] & { name: string })[];
}

export function pairingsOf(entries: Schemas['OwnEntry'][], events: Event[]): Pairing[] {
  const pairings = new Map<string, Pairing>();
  for (const { id, name } of events) {
    for (const entry of entries.filter(({ eventId }) => eventId === id)) {
      const { role, partner } = entry;
      const key = `${role} ${partner?.id}`;
      const pairing = pairings.get(key) ?? { key, role, partner, entries: [] };
      pairing.entries.push({ ...entry, name });
      pairings.set(key, pairing);
    }
  }
  return [...pairings.values()];
}

/** A changed field as a patch has it: one that was emptied is null. */
export const orCleared = (text: string | undefined) => (text?.trim() === '' ? null : text);

export const NEW_ADDRESS_MAIL = 'The new address will be emailed a link to this dancer’s entries.';

export const pathOf = ({ person }: Schemas['DancerFile']) => ({ path: { personId: person.id } });
