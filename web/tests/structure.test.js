import { expect, test } from 'vitest';
import { importedPath, layerOf, mayImport } from '../scripts/layers.js';
import { sources } from './sources.js';

const IMPORT = /\b(?:from|import)[\s(]+'([^']+)'/g;

/** Every import of one of `files` by another, as [from, to]. Types and stylesheets count too. */
function importsOf(files) {
  const resolve = (stem) => ['', '.ts', '.tsx', '.d.ts'].map((end) => stem + end);
  return Object.entries(files).flatMap(([file, text]) =>
    [...text.matchAll(IMPORT)]
      .flatMap(([, name]) => importedPath(file, name) ?? [])
      .map((stem) => [file, resolve(stem).find((name) => name in files) ?? stem]),
  );
}

const upwardImports = (files) =>
  importsOf(files)
    .filter(([from, to]) => !mayImport(layerOf(from), layerOf(to)))
    .map((pair) => pair.join(' -> '));

/** Two paths, each cut to the file or folder where they part: a/b/c and a/d give a/b and a/d. */
function siblings(pair) {
  const [from, to] = pair.map((file) => file.split('/'));
  const length = from.findIndex((part, at) => part !== to[at]) + 1;
  return [from, to].map((parts) => parts.slice(0, length).join('/'));
}

/** Circles among the files and subfolders of any one folder. Every circle of files makes one. */
function circles(files) {
  const uses = {};
  for (const [from, to] of importsOf(files).map(siblings)) (uses[from] ??= new Set()).add(to);

  const found = [];
  const visited = new Set();
  function visit(name, trail) {
    if (trail.includes(name)) found.push([...trail.slice(trail.indexOf(name)), name].join(' -> '));
    if (visited.has(name)) return;
    visited.add(name);
    uses[name]?.forEach((next) => visit(next, [...trail, name]));
  }
  Object.keys(uses).forEach((name) => visit(name, []));
  return found;
}

test('imports run from app to features to domain to shared', () => {
  expect(importsOf(sources)).toContainEqual(['app/main.tsx', 'app/routes.tsx']);
  expect(upwardImports(sources)).toEqual([]);
});

test('no files or folders import each other in a circle', () => {
  expect(circles(sources)).toEqual([]);
});

test.each([
  ['shared/ui/a.ts', "import type { B } from '@/domain/b';"],
  ['domain/a.ts', "const screen = import('../features/mc/b');"],
  ['features/mc/a.ts', "import '@/features/deck/b';"],
  ['features/mc/a.css', "@import '@/app/b.css';"],
])('%s may not say %s', (file, text) => {
  expect(upwardImports({ [file]: text })).toHaveLength(1);
});

test('a circle of files is found', () => {
  const files = { 'a.ts': "import './b'", 'b.ts': "import './c'", 'c.ts': "import './a'" };
  expect(circles(files)).toEqual(['a.ts -> b.ts -> c.ts -> a.ts']);
});

test('a circle of folders is found even when no file is in one', () => {
  const files = { 'x/a.ts': "import '../y/b'", 'y/c.ts': "import '../x/d'" };
  expect(circles(files)).toEqual(['x -> y -> x']);
});
