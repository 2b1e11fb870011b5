import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { PUBLIC_JITTER_MS } from './queries';

/** Prices, eligibility rules, the waiver and the schools. An entry can add a school. */
export const termsQuery = liveQuery<Schemas['Terms']>({
  key: ['terms'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/terms', { params: { query: { atLeast } } })),
  reduce: (terms, { type }) => (type === 'terms' || type === 'couples' ? 'refetch' : terms),
  jitterMs: PUBLIC_JITTER_MS,
});
