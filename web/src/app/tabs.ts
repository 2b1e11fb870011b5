import { forgetLists } from '@/domain/deck/keptLists';
import { queryClient } from '@/shared/api/queryClient';
import { recheckSession, sessionQuery } from '@/shared/api/session';
import { forgetFailures } from '@/shared/api/unseenFailures';

/** Queries that are kept when the account changes: loaders read them with no screen mounted. */
const IMPERSONAL = ['session', 'site', 'signInOptions'];

/** The account's id; null for nobody; undefined on a page that has never asked. */
function who(): string | null | undefined {
  const session = queryClient.getQueryData(sessionQuery.queryKey);
  return session && (session.account?.id ?? null);
}

/** Clears cached data, so that one account's data is never shown to the next. */
function forget(signedIn: boolean): void {
  queryClient.removeQueries({
    type: 'inactive',
    predicate: ({ queryKey }) => !IMPERSONAL.includes(String(queryKey[0])),
  });
  forgetFailures();
  forgetLists();
  // Signed out, only /me answers. Screens that show anything else personal are about to close.
  void queryClient.resetQueries({ queryKey: signedIn ? ['get'] : ['get', '/api/v1/me'] });
}

async function recheck(): Promise<void> {
  if (who() !== undefined) await recheckSession().catch(() => undefined);
}

/** Rereads the session after another tab changed it. A second try covers an older request in flight. */
async function catchUp(news: unknown): Promise<void> {
  if (news !== who()) await recheck();
  if (news !== who()) await recheck();
}

/** Keeps this host's tabs signed in as the same account. Other hosts' tabs check when focused. */
export function agreeAcrossTabs(): void {
  const channel = new BroadcastChannel('floorcraft.session');
  let last = who();
  queryClient.getQueryCache().subscribe(({ type }) => {
    if (type !== 'updated') return;
    const [before, now] = [last, who()];
    if (now === undefined || now === before) return;
    last = now;
    channel.postMessage(now);
    if (before !== undefined) forget(now !== null);
  });
  channel.onmessage = ({ data }) => void catchUp(data);
  addEventListener('focus', () => void recheck());
  document.addEventListener('visibilitychange', () => !document.hidden && void recheck());
}
