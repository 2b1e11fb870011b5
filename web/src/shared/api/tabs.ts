import { queryClient } from './queryClient';
import { recheckSession, sessionQuery } from './session';
import { forgetFailures } from './unseenFailures';

/** The first part of the keys of queries that may answer differently for each account. */
const PERSONAL = ['get', 'registry', 'account', 'record'];
/** The same for everyone, and asked for where no screen is watching them. */
const IMPERSONAL = ['session', 'site', 'signInOptions'];

const among =
  (names: unknown[]) =>
  ({ queryKey }: { queryKey: readonly unknown[] }) =>
    names.includes(queryKey[0]);

/** The account's id; null for nobody; undefined on a page that has never asked. */
function who(): string | null | undefined {
  const session = queryClient.getQueryData(sessionQuery.queryKey);
  return session && (session.account?.id ?? null);
}

/** What one person could see must not pass to the next. */
function forget(signedIn: boolean): void {
  queryClient.removeQueries({ type: 'inactive', predicate: (query) => !among(IMPERSONAL)(query) });
  forgetFailures();
  // Only the registry answers someone who is signed out.
  void queryClient.resetQueries({ predicate: among(signedIn ? PERSONAL : ['registry']) });
}

async function recheck(): Promise<void> {
  if (who() !== undefined) await recheckSession().catch(() => undefined);
}

/** Twice if need be: the first may only join a request that set out before the news. */
async function catchUp(news: unknown): Promise<void> {
  if (news !== who()) await recheck();
  if (news !== who()) await recheck();
}

/** Tabs of one host tell each other who is signed in. One of another host asks on regaining focus. */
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
