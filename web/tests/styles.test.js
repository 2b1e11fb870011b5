import { describe, expect, test } from 'vitest';
import { importedPath } from '../scripts/layers.js';
import { sources } from './sources.js';

const THEME = 'shared/theme/';
const ending = (end) => Object.entries(sources).filter(([file]) => file.endsWith(end));
const stylesheets = ending('.css').map(([file, text]) => [file, text.replace(/\/\*.*?\*\//gs, '')]);

describe.each([
  {
    what: 'a font size',
    home: 'typography.css',
    pattern:
      /\bfont(-size)?:(?!\s*(\d{3} )?(var\(--text-|inherit))[^;]*|--text-[\w-]+:|\bfontSize: /,
    examples: ['font-size: 13px;', 'font: 600 1.1rem / 1 var(--font-text);', '--text-own: 1em;'],
  },
  {
    what: 'a breakpoint',
    home: 'breakpoints.css',
    pattern: /(@media|@custom-media|matchMedia)[^{;]*(width|height|aspect-ratio)/,
    examples: ['@media (min-width: 50rem) {', "matchMedia('(width < 30rem)')"],
  },
  {
    what: 'a card',
    home: 'card.css',
    pattern:
      /border: 1px solid var\(--line\);\s*border-radius: var\(--radius-lg\);\s*background: var\(--surface\)/,
    examples: [
      'border: 1px solid var(--line); border-radius: var(--radius-lg); background: var(--surface);',
    ],
  },
])('$what', ({ home, pattern, examples }) => {
  test(`is defined only in ${home}`, () => {
    const found = [...stylesheets, ...ending('.tsx'), ...ending('.ts')]
      .filter(([file, text]) => file !== THEME + home && pattern.test(text))
      .map(([file, text]) => `${file}: ${pattern.exec(text)[0]}`);
    expect(found).toEqual([]);
  });

  test.each(examples)('is noticed in %s', (example) => {
    expect(example).toMatch(pattern);
  });
});

// A browser says nothing about a name that it does not know, and neither does TypeScript.

test('every font size and shared class that a stylesheet names is in the theme', () => {
  const theme = stylesheets.filter(([file]) => file.startsWith(THEME)).join();
  const missing = stylesheets.flatMap(([file, text]) =>
    [
      ...[...text.matchAll(/var\((--text-[\w-]+)/g)].map(([, size]) => `${size}:`),
      ...[...text.matchAll(/composes: (.*) from global/g)]
        .flatMap(([, names]) => names.split(' '))
        .map((name) => `:where(.${name})`),
    ]
      .filter((definition) => !theme.includes(definition))
      .map((definition) => `${file}: ${definition}`),
  );
  expect(missing).toEqual([]);
});

test('every class that a component names is in its stylesheet', () => {
  const missing = ending('.tsx').flatMap(([file, text]) =>
    [...text.matchAll(/import (\w+) from '(.*\.module\.css)'/g)].flatMap(([, styles, name]) =>
      [...text.matchAll(RegExp(`[\\s{(]${styles}\\.(\\w+)`, 'g'))]
        .filter(([, used]) => !RegExp(`\\.${used}\\b`).test(sources[importedPath(file, name)]))
        .map(([, used]) => `${file}: ${styles}.${used}`),
    ),
  );
  expect(missing).toEqual([]);
});
