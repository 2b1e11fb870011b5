import { useQuery } from '@tanstack/react-query';
import { scheduleQuery } from '@/domain/competition/queries';
import { dashboardQuery } from '@/domain/dashboard/queries';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import type { Event } from '../types';

export type EntryCounts = Partial<Record<string, number>>;

const countsOf = ({ byEvent }: Schemas['Dashboard']): EntryCounts =>
  Object.fromEntries(byEvent.map(({ eventId, count }) => [eventId, count]));

export const useEntryCounts = () => useQuery({ ...dashboardQuery, select: countsOf });

export function entriesIn(events: Event[], counts: EntryCounts): number {
  return events.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0);
}

/** Asks the server: a couple may have entered since the counts on the screen were read. */
export async function entriesNow(events: Event[]): Promise<number> {
  return entriesIn(events, countsOf(await queryClient.fetchQuery(dashboardQuery)));
}

/** Shows a write's effect without waiting for the stream, which may be down. */
export async function reread(): Promise<void> {
  await Promise.all(
    [scheduleQuery, dashboardQuery].map(({ queryKey }) =>
      queryClient.invalidateQueries({ queryKey }),
    ),
  );
}
