import { queryOptions } from '@tanstack/react-query';
import { PUBLIC_JITTER_MS } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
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
  queryKey: ['registry', 'me'],
  queryFn: async () => {
    // This route is open, so a lapsed access cookie would read as signed out, and not be renewed.
    await recheckSession();
    return unwrap(api.GET('/api/v1/me'));
  },
});

export const dancerFileQuery = (personId: string) =>
  queryOptions({
    queryKey: ['registry', 'dancer', personId],
    queryFn: () => unwrap(api.GET('/api/v1/people/{personId}', { params: { path: { personId } } })),
  });

/** After any write about entries or money. It settles when what is on screen is current. */
export const registryChanged = () => queryClient.invalidateQueries({ queryKey: ['registry'] });

/** After a write to the terms, which fees and flags follow. */
export const termsChanged = () =>
  Promise.all([queryClient.invalidateQueries(termsQuery), registryChanged()]);

/** On signing in or out: what one person could see must not pass to the next. */
export const forgetRegistry = () => queryClient.resetQueries({ queryKey: ['registry'] });
