import { useEffect, useRef } from 'react';
import { PUBLIC_JITTER_MS, useSettings } from '@/domain/competition/queries';

/** Reloads the page when the staff ask every screen to, though not all in the same instant. */
export function useReloadWhenAsked(): void {
  const index = useSettings()?.liveScrollRefreshIndex;
  const loadedWith = useRef(index);
  useEffect(() => {
    loadedWith.current ??= index;
    if (index === undefined || index === loadedWith.current) return;
    const timer = setTimeout(() => location.reload(), Math.random() * PUBLIC_JITTER_MS);
    return () => clearTimeout(timer);
  }, [index]);
}
