import { useMemo } from 'react';
import { wallTime } from './clock';
import { useNow } from './useNow';

/** The time at the competition, kept to the minute. */
export function useWallTime(timeZone: string): string {
  const now = useNow();
  return useMemo(() => wallTime(now, timeZone), [now, timeZone]);
}
