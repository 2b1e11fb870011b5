import { useQuery } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { rosterQuery } from '@/domain/deck/roster';
import { api, unwrap } from '@/shared/api/client';
import { timeoutSignal } from '@/shared/api/timeout';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import { TapQueue, type TapState } from './queue';

/** Every later tap waits behind a request that hangs. */
const TIMEOUT_MS = 8_000;

/** One while the tab lives, so that taps keep leaving after the screen is closed. */
export const tapQueue = new TapQueue(
  () => localStorage,
  ({ id, roundId, action }) =>
    unwrap(
      api.POST('/api/v1/rounds/{roundId}/taps', {
        params: { path: { roundId } },
        body: { id, action },
        signal: timeoutSignal(TIMEOUT_MS),
      }),
    ),
);

/** This device's taps. Wakes the queue on every sign that one might now get through. */
export function useTaps(shownRevision: number | undefined): TapState {
  const live = useConnectionStatus() === 'live';
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('online', tapQueue.wake, { signal });
    window.addEventListener('storage', tapQueue.wake, { signal });
    tapQueue.wake();
    return () => listening.abort();
  }, [live]);

  const rosterRevision = useQuery(rosterQuery).data?.revision;
  useEffect(() => {
    if (shownRevision !== undefined) tapQueue.settle(shownRevision, rosterRevision);
  }, [shownRevision, rosterRevision]);

  return useSyncExternalStore(tapQueue.subscribe, tapQueue.getState);
}
