import { useEffect } from 'react';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import type { Phone } from './phone';

/** Runs the queue, waking it on every sign that a card might now get through. */
export function useQueue({ store, queue }: Phone): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const wake = () => {
      store.refresh();
      queue.wake();
    };
    window.addEventListener('online', wake, { signal });
    document.addEventListener('visibilitychange', wake, { signal });
    window.addEventListener('storage', store.refresh, { signal });
    queue.start();
    return () => {
      listening.abort();
      queue.stop();
    };
  }, [store, queue]);

  const live = useConnectionStatus() === 'live';
  useEffect(() => {
    if (live) queue.wake();
  }, [live, queue]);
}
