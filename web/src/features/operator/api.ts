import { keepPreviousData } from '@tanstack/react-query';
import { checkEvery } from '@/domain/mail/letters';
import { directoryQuery } from '@/domain/site/directory';
import { api, unwrap } from '@/shared/api/client';
import { queries, refetch } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export type Managed = Schemas['Managed'];
export type State = Managed['state'];
export type CompetitionRequest = Schemas['CompetitionRequest'];

export const PAGE_SIZE = 25;

export function managedQuery(search: string, state: State | undefined, page: number) {
  const query = { search: search || undefined, state, offset: (page - 1) * PAGE_SIZE };
  return queries.queryOptions(
    'get',
    '/api/v1/operator/competitions',
    { params: { query } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        checkEvery(state.data?.competitions.map(({ invitationLetter }) => invitationLetter)),
    },
  );
}

export const consoleChanged = () =>
  Promise.all([
    refetch('/api/v1/operator/competitions', '/api/v1/operator/requests'),
    queryClient.invalidateQueries({ queryKey: directoryQuery.queryKey }),
  ]);

export const createCompetition = (body: Schemas['NewCompetition']) =>
  unwrap(api.POST('/api/v1/operator/competitions', { body }));

export const setState = (slug: string, state: State) =>
  unwrap(
    api.PUT('/api/v1/operator/competitions/{slug}/state', {
      params: { path: { slug } },
      body: { state },
    }),
  );

export const inviteOwner = (slug: string, email: string) =>
  unwrap(
    api.POST('/api/v1/operator/competitions/{slug}/owner', {
      params: { path: { slug } },
      body: { email },
    }),
  );

export const withdrawOwnerInvitation = (slug: string) =>
  unwrap(
    api.DELETE('/api/v1/operator/competitions/{slug}/owner-invitation', {
      params: { path: { slug } },
    }),
  );

export const approve = (requestId: string, slug: string) =>
  unwrap(
    api.POST('/api/v1/operator/requests/{requestId}/approve', {
      params: { path: { requestId } },
      body: { slug },
    }),
  );

export const decline = (requestId: string, reason: string) =>
  unwrap(
    api.POST('/api/v1/operator/requests/{requestId}/decline', {
      params: { path: { requestId } },
      body: { reason: reason.trim() || undefined },
    }),
  );
