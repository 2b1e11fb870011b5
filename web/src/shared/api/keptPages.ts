import { useEffect, useSyncExternalStore } from 'react';
import { backOff } from './backOff';
import { useConnectionStatus } from './connectionStatus';

/** `kept`: the pages open with no network. `outdated`: a newer build is kept than is running. */
type Copy = 'none' | 'kept' | 'outdated';

/** Judges' phones look for their updates at this address. */
const WORKER = '/judges-worker.js';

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
async function install(
  workers: ServiceWorkerContainer,
  scope: string,
  online: boolean,
): Promise<boolean> {
  const registration = await workers.register(WORKER, { scope });
  if (online && registration.active) await registration.update();
  const { installing, waiting, active } = registration;
  if (!installing) return Boolean(waiting ?? active);
  await new Promise((changed) => installing.addEventListener('statechange', changed));
  return installing.state !== 'redundant';
}

/** Tries until it works, or until the function returned is called. */
function keepInstalling(
  workers: ServiceWorkerContainer,
  scope: string,
  online: boolean,
): () => void {
  let wanted = true;
  async function attempt(failures: number) {
    if (!wanted || (await install(workers, scope, online).catch(() => false))) return;
    setTimeout(() => void attempt(failures + 1), backOff(failures));
  }
  void attempt(0);
  return () => void (wanted = false);
}

/** Keeps the latest build of the pages under `scope` on the device. */
export function useKeptPages(scope: string): void {
  // Again on each change of connection: a release drops the stream.
  const live = useConnectionStatus() === 'live';
  useEffect(() => workers && keepInstalling(workers, scope, live), [scope, live]);
}

/** Reloads into a newer build, but only while `idle`. */
export function useNewBuild(idle: boolean): void {
  const outdated = useKeptCopy() === 'outdated';
  useEffect(() => {
    if (outdated && idle) location.reload();
  }, [outdated, idle]);
}
