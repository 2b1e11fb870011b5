import { queryOptions } from '@tanstack/react-query';
import { PUBLIC_JITTER_MS } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queries, refetch } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import { recheckSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';

export const competitorsQuery = liveQuery<Schemas['Competitors']>({
  key: ['competitors'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/competitors', { params: { query: { atLeast } } })),
  reduce: (competitors, { type }) =>
    type === 'couples' || type === 'eventRemoved' ? 'refetch' : competitors,
  jitterMs: PUBLIC_JITTER_MS,
});

export const meQuery = queryOptions({
  queryKey: ['get', '/api/v1/me'],
  queryFn: async () => {
    // This route is open, so a lapsed access cookie would read as signed out, and not be renewed.
    await recheckSession();
    return unwrap(api.GET('/api/v1/me'));
  },
});

export const dancerFileQuery = (personId: string) =>
  queries.queryOptions('get', '/api/v1/people/{personId}', { params: { path: { personId } } });

export const teamQuery = (schoolId: string) =>
  queries.queryOptions('get', '/api/v1/teams/{schoolId}', { params: { path: { schoolId } } });

export const rosterQuery = queryOptions(queries.queryOptions('get', '/api/v1/roster'));

/** Call after any write about dancers, entries or money. It resolves once the screen is current. */
export const entriesChanged = () =>
  refetch(
    '/api/v1/me',
    '/api/v1/people',
    '/api/v1/roster',
    '/api/v1/teams/{schoolId}',
    '/api/v1/registrations',
    '/api/v1/duplicates',
    '/api/v1/claims',
    '/api/v1/numbers',
    '/api/v1/captains',
    '/api/v1/invoices',
    '/api/v1/letters',
  );

/** Call after a write to the terms, on which fees and eligibility flags depend. */
export const termsChanged = () =>
  Promise.all([queryClient.invalidateQueries(termsQuery), entriesChanged()]);
