import type { Path } from 'react-router';
import type { Schemas } from '@/shared/api/types';

export function loginPath({ pathname, search, hash }: Path): string {
  return `/login?redirect=${encodeURIComponent(pathname + search + hash)}`;
}

export const pathOf = ({ pathname, search, hash }: Path) => pathname + search + hash;

/** The address asked for, as long as it is on this host, the platform's or a competition's. */
export function checkedUrl(asked: string | null, origin: string, platformUrl = origin): URL | null {
  if (!asked || !/^(\/|https?:\/\/)/.test(asked)) return null;
  try {
    const url = new URL(asked, origin);
    const { protocol, host } = new URL(platformUrl);
    const ours =
      url.origin === origin ||
      (url.protocol === protocol && [url.host, url.host.replace(/^[^.]+\./, '')].includes(host));
    // "/.//host" resolves to the path "//host", which would be read as a host the next time.
    return ours && !url.username && !url.password && !url.pathname.startsWith('//') ? url : null;
  } catch {
    return null;
  }
}

/** Where /login leads: the path asked for, as long as it stays on this origin. */
export function redirectTarget(redirect: string | null, origin: string): string | null {
  const url = checkedUrl(redirect, origin);
  return url?.origin === origin && !/^\/login\/?$/i.test(url.pathname) ? pathOf(url) : null;
}

/** Where signing in leads when nowhere was asked for. */
export function homeOf({ roles, operator }: Schemas['Session'], site: Schemas['Site']): string {
  if (site.competition) return roles.length > 0 ? '/admin' : '/updateEntries';
  return operator ? '/operator' : '/record';
}
