import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { transformWithOxc } from 'vite';
import { TARGET } from './oldestBrowsers.js';
import { emitting, filesOf, SCREENS } from './screens.js';

const SOURCE = path.join(import.meta.dirname, '../worker/keptPages.ts');

const SCOPES = {
  '/judges': [SCREENS.judge, SCREENS.judgeCode],
  '/admin/deckcaptain': [SCREENS.staffFrame, SCREENS.deck],
};

/** Vite plugin: emits the service worker, with the files that the pages of each scope need. */
export const worker = () =>
  emitting('judges-worker.js', async (manifest, bundle) => {
    const files = {};
    for (const [scope, screens] of Object.entries(SCOPES)) {
      const { scripts, styles, fonts } = filesOf(manifest, ...screens);
      files[scope] = [...scripts, ...styles, ...fonts].sort().map((file) => `/${file}`);
    }
    const hash = createHash('sha256')
      .update(JSON.stringify(files))
      .update(bundle['index.html'].source);
    const build = {
      id: hash.digest('hex').slice(0, 12),
      entry: manifest['index.html'].file,
      files,
    };
    const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE, {
      target: TARGET,
    });
    return `const BUILD = ${JSON.stringify(build)};\n${code}`;
  });
