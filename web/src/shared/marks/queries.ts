import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import type { Event } from '@/shared/competition/schedule';
import { PUBLIC_JITTER_MS } from '@/shared/competition/queries';
import { liveQuery, PUBLIC_AUDIENCES } from '@/shared/live/liveQuery';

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
      (change.type === 'event' && change.event.id === id)
        ? 'refetch'
        : results,
    jitterMs: PUBLIC_JITTER_MS,
  });
}
