import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { coupleNames, useEventCouples } from '@/domain/competition/couples';
import { namesOf, rosterAfter, rosterQuery } from '@/domain/deck/roster';
import { type Draft, walkOnsOf } from './drafts';

/** The dancers, and each couple's names, with the walk-ons that only the draft has. */
export function useDraftRoster(eventId: string, draft: Draft) {
  const snapshot = useQuery(rosterQuery).data;
  const coupleOf = useEventCouples(eventId);
  const roster = useMemo(
    () => snapshot && rosterAfter(snapshot, walkOnsOf(draft)),
    [snapshot, draft],
  );

  function nameOf(number: number): string {
    const walkOn = walkOnsOf(draft).find((added) => added.number === number && added.entryId);
    if (!walkOn || !roster) return coupleNames(coupleOf(number));
    const { lead, wornBy, follow } = walkOn;
    return coupleNames(
      namesOf(roster, { leadId: lead?.id ?? wornBy ?? null, followId: follow?.id ?? null }),
    );
  }
  return { roster, nameOf };
}
