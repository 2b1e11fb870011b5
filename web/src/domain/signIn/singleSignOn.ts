import type { LoaderFunctionArgs, NavigateFunction } from 'react-router';
import { siteQuery } from '@/domain/site/site';
import { queryClient } from '@/shared/api/queryClient';
import { recheckSession, sessionQuery } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { pathOf } from './destination';
import { signInOptionsQuery } from './queries';
import { leaveNote, takeNote } from './tabNotes';

const START = '/api/v1/sso/start';

/** An address at which `host` takes over the session of `from`, or else the platform's. */
function takingOver(host: string, next: string, from?: string | null): string {
  return new URL(`${START}?${new URLSearchParams({ ...(from && { from }), next })}`, host).href;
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

/** Whether this page has had the platform's answer, or has no need of it. */
let asked = takeNote('asked') !== undefined;
/** The page, open or on its way, wants to know, and nothing done on it would be lost by leaving. */
let untouched = false;
for (const type of ['input', 'click', 'popstate']) {
  addEventListener(type, () => (untouched = false), true);
}
/** The tab has been behind, and could not leave to ask since, so the way to /login will. */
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

/** The loader of a competition's page that wants to know who you are: the platform may know. */
export async function pullSession({ request }: LoaderFunctionArgs): Promise<null> {
  const wanted = new URL(request.url);
  const here = location.pathname === wanted.pathname;
  untouched = true;
  if (asked && !(overdue && !here && wanted.pathname === '/login')) return null;
  [asked, overdue] = [true, false];
  // A loader is not told the fragment.
  const next = pathOf(here ? location : wanted);
  return (await shouldAsk(queryClient.ensureQueryData(sessionQuery)))
    ? leave(takingOver(location.origin, next), request)
    : null;
}

/** The person may have signed in on another host while this tab was behind. */
document.addEventListener('visibilitychange', () => {
  const idle = () => !document.hidden && untouched;
  overdue = !idle();
  if (overdue) return;
  void shouldAsk(recheckSession()).then((ask) => {
    if (ask && idle()) return location.replace(takingOver(location.origin, pathOf(location)));
    overdue ||= ask;
    takeNote('asked');
  });
});

/** The loader of a page that is the platform's, unless there is no platform to go to. */
export async function toPlatform({ request }: LoaderFunctionArgs): Promise<null> {
  const site = await sharingSite().catch(() => null);
  if (!site) return null;
  const next = pathOf(new URL(request.url));
  return leave(takingOver(site.platformUrl, next, site.competition), request);
}

/** Whether someone signed in on this page, and the platform has yet to hear of it. */
let untold = false;

/** Takes the answer to any way of signing in. */
export function enter(session: Schemas['Session']): void {
  untold = true;
  void queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, session);
}

/** Goes to a checked address once signed in, so that the person is known there and everywhere. */
export async function goOn(navigate: NavigateFunction, to: string, state?: unknown): Promise<void> {
  const url = new URL(to, location.origin);
  const { platformUrl } = await queryClient.ensureQueryData(siteQuery);
  const site = untold ? await sharingSite().catch(() => null) : null;
  if (site) {
    // The router's state does not survive the trip, so /auth/done hands it on.
    const carried = state !== undefined && leaveNote('state', state);
    const next = carried ? `/auth/done?next=${encodeURIComponent(url.href)}` : url;
    location.replace(takingOver(platformUrl, new URL(next, url).href, site.competition));
  } else if (url.origin === location.origin && url.pathname !== START) {
    await navigate(pathOf(url), { replace: true, state: state ?? takeNote('state') });
  } else if (url.origin === new URL(platformUrl).origin || url.pathname === START) {
    location.replace(url);
  } else {
    location.replace(takingOver(url.origin, pathOf(url)));
  }
}
