import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { data, lacking } from '../../../web/scripts/compat/support.js';

const DIST = path.join(import.meta.dirname, '../../../web/dist');

const isMissing = (feature: object) => lacking(feature).some((name) => name.startsWith('ios'));

/** As [owner, member]. A whole interface is a member of `Window`. */
const MISSING = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
  ([owner, members]) =>
    isMissing(members)
      ? [['Window', owner]]
      : Object.keys(members)
          .filter((name) => isMissing(members[name]))
          .map((name) => [owner, name]),
);

/** The features that our stylesheets have fallbacks for, or do without. */
const NEWER_STYLES =
  /container-type|(?<=@)container|(?<=\d)cq[whi]|color-mix|subgrid|(?<=overflow:)clip|overscroll-behavior|content-visibility|text-wrap/g;

/** Takes from Chromium what MDN says the oldest iPhone lacks. It is a likeness, not that browser. */
export async function imitateOldestSafari(page: Page) {
  await page.addInitScript((missing) => {
    for (const [owner, name] of missing) {
      const holder = owner === 'Window' ? window : window[owner];
      const member = name.replace('_static', '');
      if (member === name) Reflect.deleteProperty(holder?.prototype ?? {}, name);
      if (member !== name || !holder?.prototype || owner in { Object, Promise, Map, Array }) {
        Reflect.deleteProperty(holder ?? {}, member);
      }
    }
  }, MISSING);
  await page.route('**/assets/*.css', async (route) => {
    const { pathname } = new URL(route.request().url());
    const css = await readFile(path.join(DIST, pathname), 'utf8');
    await route.fulfill({ contentType: 'text/css', body: css.replace(NEWER_STYLES, 'unknown-$&') });
  });
}
