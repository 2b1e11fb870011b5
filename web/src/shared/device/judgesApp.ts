import { useEffect, useSyncExternalStore } from 'react';
import { backOff } from '@/shared/api/backOff';
import { useConnectionStatus } from '@/shared/live/connection';

/** `kept`: the judges' pages open with no network. `outdated`: a newer build is kept than is running. */
type Copy = 'none' | 'kept' | 'outdated';

/** Missing on plain HTTP, where the pages need the network to open. */
const workers =
  import.meta.env.PROD && 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

let copy: Copy = workers?.controller ? 'kept' : 'none';
workers?.addEventListener('controllerchange', () => (copy = copy === 'none' ? 'kept' : 'outdated'));

function watch(notify: () => void): () => void {
  workers?.addEventListener('controllerchange', notify);
  return () => workers?.removeEventListener('controllerchange', notify);
}

export const useKeptCopy = () => useSyncExternalStore(watch, () => copy);

const register = () => workers?.register('/judges-worker.js', { scope: '/judges' });

/** One lost request fails a whole installation. Asking again during one does no harm. */
function insistOnCopy(): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const askLater = (failures: number) => {
    timer = setTimeout(() => {
      register()?.catch(() => undefined);
      askLater(failures + 1);
    }, backOff(failures));
  };
  askLater(0);
  return () => clearTimeout(timer);
}

/** For the judges' pages alone: lets them be installed, and keeps the latest build on the phone. */
export function useJudgesApp(): void {
  useEffect(() => {
    const links = [
      { rel: 'manifest', href: '/judges.webmanifest' },
      { rel: 'apple-touch-icon', href: '/judges-192.png' },
    ].map((link) => Object.assign(document.createElement('link'), link));
    document.head.append(...links);
    return () => links.forEach((link) => link.remove());
  }, []);

  // Again on each change of connection: a release drops the stream.
  const live = useConnectionStatus() === 'live';
  useEffect(() => {
    register()
      ?.then((registration) => (live && registration.active ? registration.update() : undefined))
      .catch(() => undefined);
  }, [live]);

  const missing = useKeptCopy() === 'none' && workers !== undefined;
  useEffect(() => (missing ? insistOnCopy() : undefined), [missing]);
}

/** Reloads into a newer build, but only while `idle`. */
export function useNewBuild(idle: boolean): void {
  const outdated = useKeptCopy() === 'outdated';
  useEffect(() => {
    if (outdated && idle) location.reload();
  }, [outdated, idle]);
}
