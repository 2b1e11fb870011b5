import { queryClient } from './queryClient';
import { noteServerTime } from './serverClock';
import type { Schemas } from './types';

export const SESSION_KEY = ['session'];

let inFlight: Promise<boolean> | null = null;

async function refresh(): Promise<boolean> {
  const known = queryClient.getQueryData(SESSION_KEY);
  const response = await fetch('/api/v1/session/refresh', {
    method: 'POST',
    signal: AbortSignal.timeout(20_000),
  });
  if (response.status === 401) {
    // If the tab signed in while this request was in flight, it stays signed in.
    queryClient.setQueryData(SESSION_KEY, (now) => (now === known ? SIGNED_OUT : now));
    return false;
  }
  if (!response.ok) throw new Error(`Renewing the session failed with ${response.status}`);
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
