import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client';
import { Problem } from './problem';
import { queryClient } from './queryClient';
import { refreshSession, SESSION_KEY, SIGNED_OUT } from './refresh';
import { noteServerTime } from './serverClock';
import type { Schemas } from './types';

type Session = Schemas['Session'];

async function loadSession(): Promise<Session> {
  const asking = api.GET('/api/v1/session');
  const session = await unwrap(asking);
  noteServerTime((await asking).response);
  if (session.account || !session.renewable) return session;
  const renewed = await refreshSession().catch(() => {
    throw Problem.unreachable();
  });
  // If renewal fails, the first answer is kept, because it may describe a sign-in in progress.
  return (
    (renewed && queryClient.getQueryData<Session>(SESSION_KEY)) || { ...session, renewable: false }
  );
}

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: loadSession,
  staleTime: 60_000,
});

export function useSession() {
  return useQuery(sessionQuery);
}

/** Asks the server who is signed in now, renewing the access cookie if it has lapsed. */
export function recheckSession(): Promise<Session> {
  return queryClient.fetchQuery({ ...sessionQuery, staleTime: 0, retry: false });
}

/** Whether the signed-in account has this permission here. The server decides which roles do. */
export function useCan(permission: Schemas['Permission']): boolean {
  return useSession().data?.can.includes(permission) ?? false;
}

export async function signOut(): Promise<void> {
  await unwrap(api.DELETE('/api/v1/session'));
  // A session request that is still in flight would sign the tab back in.
  await queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(SESSION_KEY, SIGNED_OUT);
}
