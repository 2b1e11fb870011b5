import { queryClient } from './queryClient';
import { refreshSession } from './refresh';
import { serverNow } from './serverClock';
import { recheckSession, sessionQuery } from './session';

const AHEAD_MS = 5 * 60_000;
const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 16 * 60_000;
/** How often to check for expiry. One long timer would pause while a laptop sleeps. */
const LOOK_MS = 5_000;

function due(): boolean {
  const expiresAt = queryClient.getQueryData(sessionQuery.queryKey)?.expiresAt;
  return Boolean(expiresAt) && serverNow() >= Date.parse(expiresAt ?? '') - AHEAD_MS;
}

/** Renews the access cookie before it lapses, for as long as the page is open. */
export function renewAhead(): void {
  let failures = 0;
  let restUntil = 0;
  let busy = false;

  async function look() {
    if (busy || serverNow() < restUntil || !due()) return;
    busy = true;
    try {
      // Another tab may have renewed it already.
      await recheckSession();
      if (due()) await refreshSession();
      failures = restUntil = 0;
    } catch {
      restUntil = serverNow() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    } finally {
      busy = false;
    }
  }

  setInterval(() => void look(), LOOK_MS);
  addEventListener('online', () => {
    restUntil = 0;
    void look();
  });
}
