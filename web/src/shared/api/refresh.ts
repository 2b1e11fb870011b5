import { fetchWhole } from './fetchWhole';
import { Problem } from './problem';
import { queryClient } from './queryClient';
import { noteServerTime } from './serverClock';
import { timeoutSignal } from './timeout';
import type { Schemas } from './types';

export const SESSION_KEY = ['session'];

let inFlight: Promise<boolean> | null = null;

async function refresh(): Promise<boolean> {
  const known = queryClient.getQueryData(SESSION_KEY);
  const response = await fetchWhole('/api/v1/session/refresh', {
    method: 'POST',
    signal: timeoutSignal(20_000),
  });
  if (response.status === 401) {
    // If the tab signed in while this request was in flight, it stays signed in.
    queryClient.setQueryData(SESSION_KEY, (now) => (now === known ? SIGNED_OUT : now));
    return false;
  }
  // Not the server's own refusal, which would read as one of the request that needed renewing.
  if (!response.ok) throw Problem.unreachable();
  noteServerTime(response);
  queryClient.setQueryData(SESSION_KEY, await response.json());
  return true;
}

export const SIGNED_OUT: Schemas['Session'] = {
  account: null,
  roles: [],
  can: [],
  operator: false,
  expiresAt: null,
  renewable: false,
  needsSecondFactor: false,
  pendingIdentity: null,
  pendingEmail: null,
};

/**
 * Renews the access cookie; false when the session is over. Refresh tokens rotate, so callers
 * share one request, and tabs take turns where the browser has locks (not on plain HTTP).
 */
export function refreshSession(): Promise<boolean> {
  inFlight ??= (async () => {
    try {
      return await (navigator.locks?.request('floorcraft.refresh', refresh) ?? refresh());
    } finally {
      inFlight = null;
    }
  })();
  return inFlight;
}
