import { PUBLIC_JITTER_MS } from '@/domain/competition/queries';
import { isFinal } from '@/domain/competition/schedule';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

const BEARING: Schemas['Change']['type'][] = ['competition', 'couples', 'event', 'eventRemoved'];

export const standingsQuery = liveQuery<Schemas['Standings']>({
  key: ['standings'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/standings', { params: { query: { atLeast } } })),
  // Any final, since one that has just been withheld arrives with no placings.
  reduce: (standings, change) =>
    (change.type === 'round' ? isFinal(change.round) : BEARING.includes(change.type))
      ? 'refetch'
      : standings,
  jitterMs: PUBLIC_JITTER_MS,
});
