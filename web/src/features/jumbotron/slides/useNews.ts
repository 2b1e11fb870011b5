import { useEffect, useState } from 'react';
import { isFinal } from '@/domain/competition/schedule';
import { latest, type News } from './choose';
import type { Day } from './slide';

const FRESH_MS = 60_000;

/** True for a minute after `instant` moves on. */
function useJustHappened(instant: number): boolean {
  const [stale, setStale] = useState(instant);
  useEffect(() => {
    const timer = setTimeout(() => setStale(instant), FRESH_MS);
    return () => clearTimeout(timer);
  }, [instant]);
  return instant > stale;
}

export function useNews({ rounds, everyRound }: Day): News {
  const preliminaries = rounds.filter(({ round }) => !isFinal(round));
  return {
    recall: useJustHappened(latest(preliminaries, 'postedAt')),
    award: useJustHappened(latest(everyRound, 'announcedAt')),
  };
}
