import { queryOptions } from '@tanstack/react-query';
import { scheduleQuery } from '@/domain/competition/queries';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Event } from '../types';

export type EntryCounts = Partial<Record<string, number>>;

export const entryCountsQuery = queryOptions({
  queryKey: ['entryCounts'],
  queryFn: async (): Promise<EntryCounts> => {
    const { byEvent } = await unwrap(api.GET('/api/v1/dashboard'));
    return Object.fromEntries(byEvent.map(({ eventId, count }) => [eventId, count]));
  },
  refetchInterval: 30_000,
});

export function entriesIn(events: Event[], counts: EntryCounts): number {
  return events.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0);
}

/** Asks the server: a couple may have entered since the counts on the screen were read. */
export async function entriesNow(events: Event[]): Promise<number> {
  return entriesIn(events, await queryClient.fetchQuery(entryCountsQuery));
}

/** Shows a write's effect without waiting for the stream, which may be down. */
export async function reread(): Promise<void> {
  await Promise.all(
    [scheduleQuery, entryCountsQuery].map(({ queryKey }) =>
      queryClient.invalidateQueries({ queryKey }),
    ),
  );
}
