import type { LoaderFunctionArgs, NavigateFunction } from 'react-router';
import { siteQuery } from '@/domain/site/site';
import { queryClient } from '@/shared/api/queryClient';
import { recheckSession, sessionQuery } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { pathOf } from './destination';
import { signInOptionsQuery } from './queries';
import { leaveNote, takeNote } from './tabNotes';

const START = '/api/v1/sso/start';

/**
 * The URL that copies a session to `host`, from the competition `from` or else from the platform.
 * A fragment may be a secret, so it stays a fragment: browsers carry it through the redirects.
 */
function handOffUrl(host: string, target: string, from?: string | null): string {
  const [next = '', fragment = ''] = target.split(/(#.*)/);
  const query = new URLSearchParams({ ...(from && { from }), next });
  return new URL(`${START}?${query}${fragment}`, host).href;
}

/** This competition's site, if it shares its sessions with a platform. A venue's does not. */
async function sharingSite(): Promise<Schemas['Site'] | null> {
  const [site, { singleSignOn }] = await Promise.all([
    queryClient.ensureQueryData(siteQuery),
    queryClient.ensureQueryData(signInOptionsQuery),
  ]);
  // Under any other address, such as the development server's, the platform would not send us back.
  const known = location.host === `${site.competition}.${new URL(site.platformUrl).host}`;
  return singleSignOn && site.competition && known ? site : null;
}

/** For a loader. It never settles, so that nothing is drawn while the browser leaves. */
function leave(url: string, { url: wanted }: Request): Promise<never> {
  if (location.pathname === new URL(wanted).pathname) location.replace(url);
  else location.assign(url);
  return new Promise(() => undefined);
}

/** Whether this page has already asked the platform who is signed in. */
let asked = takeNote('asked') !== undefined;
/** The page needs the session and has had no input, so a redirect would lose nothing. */
let untouched = false;
for (const type of ['input', 'click', 'popstate']) {
  addEventListener(type, () => (untouched = false), true);
}
/** The tab was hidden and has not asked the platform since. It will ask on the way to /login. */
let overdue = false;

async function shouldAsk(asking: Promise<Schemas['Session']>): Promise<boolean> {
  try {
    const [site, session] = await Promise.all([sharingSite(), asking]);
    // Without the note, the page that comes back would ask again, for ever.
    return Boolean(site) && !session.account && !session.needsSecondFactor && leaveNote('asked', 1);
  } catch {
    return false;
  }
}

/** A loader for a competition's page: if nobody is signed in here, it asks the platform. */
export async function pullSession({ request }: LoaderFunctionArgs): Promise<null> {
  const wanted = new URL(request.url);
  const here = location.pathname === wanted.pathname;
  untouched = true;
  if (asked && !(overdue && !here && wanted.pathname === '/login')) return null;
  [asked, overdue] = [true, false];
  // A loader is not told the fragment.
  const next = pathOf(here ? location : wanted);
  return (await shouldAsk(queryClient.ensureQueryData(sessionQuery)))
    ? leave(handOffUrl(location.origin, next), request)
    : null;
}

/** The person may have signed in on another host while this tab was hidden. */
document.addEventListener('visibilitychange', () => {
  const idle = () => !document.hidden && untouched;
  overdue = !idle();
  if (overdue) return;
  void shouldAsk(recheckSession()).then((ask) => {
    if (ask && idle()) return location.replace(handOffUrl(location.origin, pathOf(location)));
    overdue ||= ask;
    takeNote('asked');
  });
});

/** A loader that redirects to the same page on the platform's host, if there is one. */
export async function toPlatform({ request }: LoaderFunctionArgs): Promise<null> {
  const site = await sharingSite().catch(() => null);
  if (!site) return null;
  const next = pathOf(new URL(request.url));
  return leave(handOffUrl(site.platformUrl, next, site.competition), request);
}

/** Someone signed in on this page, and the session has not been copied to the platform yet. */
let unshared = false;

/** Stores the session that any sign-in method answered with. */
export function storeSession(session: Schemas['Session']): void {
  unshared = true;
  void queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, session);
}

/** Goes to a checked URL after signing in, copying the session to the hosts that need it. */
export async function continueTo(
  navigate: NavigateFunction,
  to: string,
  state?: unknown,
): Promise<void> {
  const url = new URL(to, location.origin);
  const { platformUrl } = await queryClient.ensureQueryData(siteQuery);
  const site = unshared ? await sharingSite().catch(() => null) : null;
  if (site) {
    // The router's state does not survive the trip, so /auth/done hands it on.
    const carried = state !== undefined && leaveNote('state', state);
    const next = carried ? `/auth/done?next=${encodeURIComponent(url.href)}` : url;
    location.replace(handOffUrl(platformUrl, new URL(next, url).href, site.competition));
  } else if (url.origin === location.origin && url.pathname !== START) {
    await navigate(pathOf(url), { replace: true, state: state ?? takeNote('state') });
  } else if (url.origin === new URL(platformUrl).origin || url.pathname === START) {
    location.replace(url);
  } else {
    location.replace(handOffUrl(url.origin, pathOf(url)));
  }
}
