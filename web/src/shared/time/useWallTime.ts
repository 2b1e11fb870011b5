import { useMemo } from 'react';
import { wallTime } from './clock';
import { useNow } from './useNow';

/** The current time in `timeZone`, kept accurate to the minute. */
export function useWallTime(timeZone: string): string {
  const now = useNow();
  return useMemo(() => wallTime(now, timeZone), [now, timeZone]);
}
