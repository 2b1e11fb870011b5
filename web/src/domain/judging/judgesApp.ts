import { useEffect, useSyncExternalStore } from 'react';
import { backOff } from '@/shared/api/backOff';
import { useConnectionStatus } from '@/shared/api/connectionStatus';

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

/** Installs the pages, or `online` a newer build of them. One lost request makes it fail. */
async function install(workers: ServiceWorkerContainer, online: boolean): Promise<boolean> {
  const registration = await workers.register('/judges-worker.js', { scope: '/judges' });
  if (online && registration.active) await registration.update();
  const { installing, waiting, active } = registration;
  if (!installing) return Boolean(waiting ?? active);
  await new Promise((changed) => installing.addEventListener('statechange', changed));
  return installing.state !== 'redundant';
}

/** Tries until it works, or until the function returned is called. */
function keepInstalling(workers: ServiceWorkerContainer, online: boolean): () => void {
  let wanted = true;
  async function attempt(failures: number) {
    if (!wanted || (await install(workers, online).catch(() => false))) return;
    setTimeout(() => void attempt(failures + 1), backOff(failures));
  }
  void attempt(0);
  return () => void (wanted = false);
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
  useEffect(() => workers && keepInstalling(workers, live), [live]);
}

/** Reloads into a newer build, but only while `idle`. */
export function useNewBuild(idle: boolean): void {
  const outdated = useKeptCopy() === 'outdated';
  useEffect(() => {
    if (outdated && idle) location.reload();
  }, [outdated, idle]);
}
