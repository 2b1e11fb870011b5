import { useMutation } from '@tanstack/react-query';
import type { Event } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';
import type { Outcome } from '@/shared/ui/useOutcome';
import { registryChanged } from '../queries';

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
  refuse: (message: string) => void;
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

export const pathOf = ({ person }: Schemas['DancerFile']) => ({ path: { personId: person.id } });

/** A write that is over once the screen shows what it did. */
export function useWrite<Input = void>(
  write: (input: Input) => Promise<unknown>,
  then: { onSuccess?: (input: Input) => void; onError?: (error: unknown) => void },
) {
  return useMutation({
    mutationFn: async (input: Input) => {
      try {
        await write(input);
      } finally {
        // A refusal often means that someone else has changed things.
        await registryChanged();
      }
    },
    onSuccess: (_, input) => then.onSuccess?.(input),
    onError: then.onError,
  });
}
