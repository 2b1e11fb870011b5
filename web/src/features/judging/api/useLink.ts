import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { judgeStream, useLiveStream } from '@/domain/live/connection';
import type { LinkStatus } from './link';
import type { Phone } from './phone';

/** Signs in with the link's key, and holds the judge's stream while the link works. */
export function useLink({ judgeId, link, store }: Phone): LinkStatus {
  const { hash, pathname, search } = useLocation();
  const navigate = useNavigate();
  const key = new URLSearchParams(hash.slice(1)).get('key');

  useEffect(() => {
    link.start(key);
    store.refresh();
  }, [link, store, key]);

  const status = useSyncExternalStore(link.subscribe, link.getStatus);
  const usable = status === 'usable';

  // "Open in Safari" carries only the address, so the key stays there, or is put back. As a
  // fragment it is in no request and no Referer.
  useEffect(() => {
    const [kept] = store.linkKeys;
    if (!usable || key || !kept) return;
    void navigate({ pathname, search, hash: `key=${kept}` }, { replace: true });
  }, [usable, key, store, pathname, search, navigate]);

  useLiveStream(
    useMemo(() => (usable ? judgeStream(judgeId, link.renew) : null), [usable, judgeId, link]),
  );
  return status;
}
