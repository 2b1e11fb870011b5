import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** A value as it was when the typing last paused. It must survive being written as JSON. */
export function useAfterPause<T>(value: T): { paused: T; typing: boolean } {
  const current = JSON.stringify(value);
  const [paused, setPaused] = useState(current);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(current), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return { paused: JSON.parse(paused) as T, typing: paused !== current };
}
