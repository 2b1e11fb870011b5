import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { judgeStream, useLiveStream } from '@/domain/live/connection';
import type { LinkStatus } from './link';
import type { Phone } from './phone';

/** Signs in with the link's key, and holds the judge's stream while the link works. */
export function useLink({ judgeId, link, store }: Phone): LinkStatus {
  const { hash, pathname, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    const key = new URLSearchParams(hash.slice(1)).get('key');
    link.start(key);
    store.refresh();
    // Without storage, the address is the only place where the key outlives a reload.
    if (key && !store.getState().storageFailing) {
      void navigate({ pathname, search }, { replace: true });
    }
  }, [link, store, hash, pathname, search, navigate]);

  const status = useSyncExternalStore(link.subscribe, link.getStatus);
  const usable = status === 'usable';
  useLiveStream(
    useMemo(() => (usable ? judgeStream(judgeId, link.renew) : null), [usable, judgeId, link]),
  );
  return status;
}
