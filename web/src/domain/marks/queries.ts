import { PUBLIC_JITTER_MS } from '@/domain/competition/queries';
import type { Event } from '@/domain/competition/schedule';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export function eventResultsQuery({ id, key }: Event) {
  return liveQuery<Schemas['EventResults']>({
    key: ['results', id],
    audiences: PUBLIC_AUDIENCES,
    fetch: (atLeast) =>
      unwrap(
        api.GET('/api/v1/results/{eventKey}', {
          params: { path: { eventKey: key }, query: { atLeast } },
        }),
      ),
    reduce: (results, change) =>
      (change.type === 'round' && change.round.eventId === id) ||
      (change.type === 'standings' && change.standings.eventId === id) ||
      (change.type === 'event' && change.event.id === id)
        ? 'refetch'
        : results,
    jitterMs: PUBLIC_JITTER_MS,
  });
}
