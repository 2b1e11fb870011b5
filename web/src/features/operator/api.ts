import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { directoryQuery } from '@/domain/site/directory';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export type Managed = Schemas['Managed'];
export type State = Managed['state'];
export type CompetitionRequest = Schemas['CompetitionRequest'];

export const PAGE_SIZE = 25;

export function managedQuery(search: string, state: State | undefined, page: number) {
  const query = { search: search || undefined, state, offset: (page - 1) * PAGE_SIZE };
  return queryOptions({
    queryKey: ['operator', 'competitions', query],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/v1/operator/competitions', { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export const requestsQuery = queryOptions({
  queryKey: ['operator', 'requests'],
  queryFn: () => unwrap(api.GET('/api/v1/operator/requests')),
});

/** Lists are read again after a refusal too: another operator may have got there first. */
async function write<T>(call: Parameters<typeof unwrap<T>>[0]): Promise<T> {
  try {
    return await unwrap(call);
  } finally {
    void queryClient.invalidateQueries({ queryKey: directoryQuery.queryKey });
    void queryClient.invalidateQueries({ queryKey: ['operator'] });
  }
}

export const createCompetition = (body: Schemas['NewCompetition']) =>
  write(api.POST('/api/v1/operator/competitions', { body }));

export const setState = (slug: string, state: State) =>
  write(
    api.PUT('/api/v1/operator/competitions/{slug}/state', {
      params: { path: { slug } },
      body: { state },
    }),
  );

export const inviteOwner = (slug: string, email: string) =>
  write(
    api.POST('/api/v1/operator/competitions/{slug}/owner', {
      params: { path: { slug } },
      body: { email },
    }),
  );

export const approve = (requestId: string, slug: string) =>
  write(
    api.POST('/api/v1/operator/requests/{requestId}/approve', {
      params: { path: { requestId } },
      body: { slug },
    }),
  );

export const decline = (requestId: string, reason: string) =>
  write(
    api.POST('/api/v1/operator/requests/{requestId}/decline', {
      params: { path: { requestId } },
      body: { reason: reason.trim() || undefined },
    }),
  );
