import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preProcessFile } from 'typescript';
import { expect, test } from 'vitest';
import { dependencies, devDependencies } from '../package.json';

const WEB = join(import.meta.dirname, '..');
const NOT_BUILT = /\.test\.|^scripts\/compat\//;

function packagesImportedBy(file) {
  const { importedFiles } = preProcessFile(readFileSync(join(WEB, file), 'utf8'));
  return importedFiles
    .map(({ fileName }) => fileName)
    .filter((name) => !/^(\.|@\/|node:)/.test(name))
    .map((name) => name.match(/^(@[^/]+\/)?[^/]+/)[0]);
}

// A release build installs this workspace alone, without the repository's other packages.
test('the web app declares every package that its build imports', () => {
  const files = ['src', 'worker', 'scripts']
    .flatMap((top) =>
      readdirSync(join(WEB, top), { recursive: true }).map((file) => join(top, file)),
    )
    .filter((file) => /\.(js|tsx?)$/.test(file) && !NOT_BUILT.test(file));
  const imported = new Set([...files, 'vite.config.js'].flatMap(packagesImportedBy));
  expect(imported).toContain('react');
  const declared = { ...dependencies, ...devDependencies };
  expect([...imported].filter((name) => !(name in declared))).toEqual([]);
});
