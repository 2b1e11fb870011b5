import { useMemo } from 'react';
import type { Partnership } from '@/domain/competition/couples';
import { useCouples } from '@/domain/competition/queries';
import type { DeckCouple } from '../types';

/**
 * Finds a couple's names by either dancer, who is in an event only once; it may have no number yet.
 * A walk-on who is still to be named has neither.
 */
export function usePartnerships(eventId: string): (couple: DeckCouple) => Partnership | undefined {
  const partnerships = useCouples().data?.couples;
  return useMemo(() => {
    const entered = partnerships?.filter(({ eventIds }) => eventIds.includes(eventId));
    return ({ leadId, followId }) =>
      entered &&
      (entered.find(({ lead, follow }) => lead?.id === leadId || follow?.id === followId) ??
        UNNAMED);
  }, [partnerships, eventId]);
}

const UNNAMED: Partnership = { number: null, lead: null, follow: null, eventIds: [] };
