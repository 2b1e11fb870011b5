import { createRequire } from 'node:module';
import { OLDEST } from '../oldestBrowsers.js';

/** MDN's table of which browser has what. */
export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const byVersion = new Intl.Collator('en', { numeric: true }).compare;

function covers({ version_added, version_removed, flags, alternative_name }, version) {
  const reached = (release) =>
    /\d/.test(release) && byVersion(release.replace('≤', ''), version) <= 0;
  return reached(version_added) && !reached(version_removed) && !flags && !alternative_name;
}

/** The oldest browsers that lack one of MDN's features. Only styles are given vendors' prefixes. */
export function lacking(feature, { prefixed = false } = {}) {
  return Object.entries(OLDEST)
    .filter(([browser, version]) => {
      const history = feature?.__compat?.support[browser.replace('ios_saf', 'safari_ios')];
      const ways = [history].flat().filter((way) => prefixed || !way?.prefix);
      return history && !ways.some((way) => covers(way, version));
    })
    .map((pair) => pair.join(' '));
}

export const complaint = (name, browsers) => `${name} is missing from ${browsers.join(', ')}.`;
