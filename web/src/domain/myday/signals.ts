import { useEffect } from 'react';
import { scheduleQuery, timesQuery } from '@/domain/competition/queries';
import { queryClient } from '@/shared/api/queryClient';

const BUZZ_MS = [300, 150, 300, 150, 300];
const HIDDEN_POLL_MS = 60_000;

/** Kept between pages, so that each round buzzes once. */
const buzzedFor = new Set<string>();

/** Vibrates for each new round. A browser allows it only on a visible page that has been touched. */
export function useBuzz(roundIds: string[]): void {
  const key = roundIds.join(' ');
  useEffect(() => {
    if (!key || !('vibrate' in navigator)) return;
    const buzz = () => {
      const fresh = key.split(' ').filter((id) => !buzzedFor.has(id));
      if (fresh.length === 0 || document.hidden) return;
      if (navigator.userActivation?.hasBeenActive === false) return;
      if (navigator.vibrate(BUZZ_MS)) fresh.forEach((id) => buzzedFor.add(id));
    };
    buzz();
    document.addEventListener('visibilitychange', buzz);
    return () => document.removeEventListener('visibilitychange', buzz);
  }, [key]);
}

/** A hidden tab has no stream, yet its title is then all that a dancer sees. */
export function useWatchWhileHidden(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const timer = setInterval(() => {
      if (!document.hidden) return;
      for (const { queryKey } of [scheduleQuery, timesQuery]) {
        void queryClient.refetchQueries({ queryKey, exact: true });
      }
    }, HIDDEN_POLL_MS);
    return () => clearInterval(timer);
  }, [wanted]);
}
