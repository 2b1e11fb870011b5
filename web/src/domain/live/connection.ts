import { useEffect } from 'react';
import { connectionStatus, setConnectionStatus } from '@/shared/api/connectionStatus';
import { recheckSession } from '@/shared/api/session';
import { snapshots } from './liveQuery';
import { LiveStream, type StreamSource } from './stream';

const PUBLIC_STREAM: StreamSource = { audience: 'public', url: '/api/v1/live?audience=public' };

/** The public stream and the deck's changes, for any of the staff. It holds no marks. */
export const CREW_STREAM: StreamSource = {
  audience: 'crew',
  url: '/api/v1/live?audience=crew',
  renew: recheckSession,
};

export const SCRUTINY_STREAM: StreamSource = {
  audience: 'scrutiny',
  url: '/api/v1/live?audience=scrutiny',
  renew: recheckSession,
};

export function judgeStream(judgeId: string, renew: () => Promise<unknown>): StreamSource {
  return { audience: 'judge', url: `/api/v1/judges/${encodeURIComponent(judgeId)}/live`, renew };
}

/** What mounted screens ask for; the latest wins. */
const claims: { source: StreamSource | null }[] = [];
let started = false;
let current: { source: StreamSource; stream: LiveStream } | null = null;

/** A hidden tab lets go of its stream: HTTP/1.1 allows six connections across all tabs. */
function followVisibility(): void {
  if (connectionStatus() === 'live') setConnectionStatus('connecting');
  if (document.hidden) current?.stream.close();
  else current?.stream.open();
}

function reconcile(): void {
  const claim = claims.at(-1);
  const source = claim ? claim.source : started ? PUBLIC_STREAM : null;
  if (source === (current?.source ?? null)) return;
  current?.stream.close();
  snapshots.follow(source?.audience ?? null);
  current = source && {
    source,
    stream: new LiveStream(source, {
      hello: (hello) => snapshots.hello(hello),
      update: (update) => snapshots.update(update),
      status: setConnectionStatus,
    }),
  };
  followVisibility();
}

/** For the app's root: holds the tab's one stream, the public one unless a screen asks otherwise. */
export function useLiveConnection(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', followVisibility, { signal });
    window.addEventListener('online', followVisibility, { signal });
    // Only a hint: the stream is tried again, and its own failure decides.
    window.addEventListener('offline', followVisibility, { signal });
    started = true;
    queueMicrotask(reconcile);
    return () => {
      listening.abort();
      started = false;
      queueMicrotask(reconcile);
    };
  }, []);
}

/** Swaps the public stream for `source` (null: none) while mounted. Pass a stable object. */
export function useLiveStream(source: StreamSource | null): void {
  useEffect(() => {
    const claim = { source };
    claims.push(claim);
    queueMicrotask(reconcile);
    return () => {
      claims.splice(claims.indexOf(claim), 1);
      queueMicrotask(reconcile);
    };
  }, [source]);
}
