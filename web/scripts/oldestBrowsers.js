import browserslist from 'browserslist';

/** The oldest version of each browser in package.json's `browserslist`: `{ ios_saf: '15.4' }`. */
export const OLDEST = Object.fromEntries(
  // Each browser's versions come newest first, some as ranges.
  browserslist(undefined, { path: import.meta.dirname }).map((entry) => entry.split(/[ -]/)),
);

/** The same, as Vite names them. */
export const TARGET = Object.entries(OLDEST).map(
  ([browser, version]) => browser.replace('_saf', '') + version,
);
