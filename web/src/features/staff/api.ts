import { checkEvery } from '@/domain/mail/letters';
import { api, unwrap } from '@/shared/api/client';
import { queries, refetch } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import { SESSION_KEY } from '@/shared/api/refresh';
import type { Schemas } from '@/shared/api/types';

export type Role = Schemas['Role'];
export type Member = Schemas['StaffList']['members'][number];
export type Invitation = Schemas['Invitation'];

export const staffQuery = queries.queryOptions(
  'get',
  '/api/v1/staff',
  {},
  {
    // Mail leaves after the request that caused it, and people accept in their own time.
    refetchInterval: ({ state }) => {
      const waiting = state.data?.invitations.filter(({ expired }) => !expired) ?? [];
      return checkEvery(waiting.map(({ letter }) => letter)) || (waiting.length > 0 && 15_000);
    },
  },
);

/** The session too, since the roles that changed may be the reader's own. */
export const staffChanged = () =>
  Promise.all([
    refetch('/api/v1/staff', '/api/v1/tokens'),
    queryClient.invalidateQueries({ queryKey: SESSION_KEY }),
  ]);

export const invite = ({ email, role }: { email: string; role: Role }) =>
  unwrap(api.POST('/api/v1/invitations', { body: { email, role } }));

export const revokeInvitation = (invitationId: string) =>
  unwrap(api.DELETE('/api/v1/invitations/{invitationId}', { params: { path: { invitationId } } }));

export const setRoles = (accountId: string, roles: Role[], was: Role[]) =>
  unwrap(
    api.PUT('/api/v1/staff/{accountId}', {
      params: { path: { accountId } },
      body: { roles, was: { roles: was } },
    }),
  );

export const handOver = (accountId: string) =>
  unwrap(api.PUT('/api/v1/owner', { body: { accountId } }));

export const createToken = (body: Schemas['NewToken']) =>
  unwrap(api.POST('/api/v1/tokens', { body }));

export const revokeToken = (tokenId: string) =>
  unwrap(api.DELETE('/api/v1/tokens/{tokenId}', { params: { path: { tokenId } } }));
