import { queryClient } from '@/shared/api/queryClient';
import { recheckSession, sessionQuery } from '@/shared/api/session';
import { forgetFailures } from '@/shared/api/unseenFailures';

/** The first part of the keys of queries that may answer differently for each account. */
const PERSONAL = ['get', 'registry', 'account', 'record'];
/** Queries that are kept when the account changes: loaders read them with no screen mounted. */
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

/** Clears cached data, so that one account's data is never shown to the next. */
function forget(signedIn: boolean): void {
  queryClient.removeQueries({ type: 'inactive', predicate: (query) => !among(IMPERSONAL)(query) });
  forgetFailures();
  // Only the registry answers someone who is signed out.
  void queryClient.resetQueries({ predicate: among(signedIn ? PERSONAL : ['registry']) });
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
