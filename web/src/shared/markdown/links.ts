const SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];

/** People leave https:// off; without it, "example.org/map" would be a page of this site. */
const BARE_DOMAIN = /^([a-z\d-]+\.)+[a-z]{2,}([/?#]|$)/i;

/** A typed link as a path on this site or a full URL. Null if it is not allowed. */
export function linkTarget(typed: string, page: string): string | null {
  if (!typed) return null;
  try {
    // The parsed URL is what gets checked, so odd case or hidden characters cannot disguise a scheme.
    const url = new URL(BARE_DOMAIN.test(typed) ? `https://${typed}` : typed, page);
    if (!SCHEMES.includes(url.protocol)) return null;
    const local = url.origin === new URL(page).origin && !url.pathname.startsWith('//');
    return local ? url.pathname + url.search + url.hash : url.href;
  } catch {
    return null;
  }
}
