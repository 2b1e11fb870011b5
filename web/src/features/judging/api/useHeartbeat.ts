import { useEffect } from 'react';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import type { Phone } from './phone';

const EVERY_MS = 15_000;

/** Tells the chairman that the judge is looking at this page. A beat that is lost is not missed. */
export function useHeartbeat({ beat }: Phone, enabled: boolean): void {
  // The stream closes while the page is hidden, so this also beats at once on waking.
  const live = useConnectionStatus() === 'live';
  useEffect(() => {
    if (!enabled) return;
    const beatIfVisible = () => {
      if (!document.hidden) beat().catch(() => undefined);
    };
    if (live) beatIfVisible();
    const timer = setInterval(beatIfVisible, EVERY_MS);
    return () => clearInterval(timer);
  }, [beat, enabled, live]);
}
