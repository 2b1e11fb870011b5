import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { containerFallback } from '../scripts/containerFallback.js';
import { OLDEST } from '../scripts/oldestBrowsers.js';
import { readFileSync } from 'node:fs';

const eslint = new ESLint({ overrideConfigFile: 'scripts/compat/build.config.js' });

async function faultsOf(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

test.each([
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout is missing from ios_saf 15.4, safari 15.4.'],
  ['a.toSorted()', 'toSorted'],
  ['a?.with(0, 1)', 'with'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'withResolvers'],
  ['URL.canParse(a)', 'canParse'],
  ['a.requestSubmit()', 'requestSubmit'],
  ['navigator.storage.estimate(); navigator.setAppBadge()', 'setAppBadge'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['new window.CompressionStream(a)', 'CompressionStream'],
  ['/(?<!a)b/', 'lookbehind'],
  ['RegExp(`(?<=a)b`, `g`)', 'lookbehind'],
  ['RegExp(`[a--b]`, `v`)', 'v flag'],
  ['class A { static {} }', 'static block'],
  ['{ using a = b; }', 'Parsing error'],
])('a built script may not say %s', async (text, fault) => {
  expect(await faultsOf('built.js', text)).toContain(fault);
});

test.each([
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{color:red;color:color-mix(in srgb,var(--a),blue)}', 'color-mix()'],
  ['a{--a:light-dark(red,blue)}', 'light-dark()'],
  ['a{width:5cqw}', 'cqw'],
  ['a{height:2lh}', 'lh'],
  ['a{grid-template-columns:subgrid}', 'subgrid'],
  ['a{content:"a" / ""}', 'Alternative text'],
  ['a{anchor-name:--a}', 'anchor-name'],
  ['a:user-invalid{top:0}', ':user-invalid'],
  ['a{b{top:0}}', 'Nesting'],
  ['@starting-style{a{top:0}}', '@starting-style'],
  ['@media (width>=1px){a{top:0}}', 'media range'],
  ['@media not (min-width:1px){a{top:0}}', 'not ('],
  ['@supports (top:0){a{width:5cqw}}', 'cqw'],
])('a built stylesheet may not say %s', async (text, fault) => {
  expect(await faultsOf('built.css', text)).toContain(fault);
});

test.each([
  ['built.js', 'structuredClone(a.at(-1)); /(?<name>a)/; (navigator) => a.format(navigator)'],
  ['built.css', 'a:has(b){height:1dvh;grid-template-columns:auto;grid-template-columns:subgrid}'],
  ['built.css', '@supports (width:1cqw){a{height:5cqh}}'],
])('%s may say %s', async (file, text) => {
  expect(await faultsOf(file, text)).toBe('');
});

test('a container query gets a stand-in, and one that cannot have any is refused', () => {
  const { handler } = containerFallback().transform;
  expect(handler('@container (width < 30rem){a{top:0}}')).toMatch(
    /@supports not \(container-type: size\)\s*{@media screen and \(width <= 39.999rem\){a{top:0}}/,
  );
  expect(() => handler('@container (height > 1px){}')).toThrow('Write a container query as');
});

test('the manual names the oldest browsers', () => {
  const manual = readFileSync(`${import.meta.dirname}/../../docs/dancer.md`, 'utf8');
  const names = {
    ios_saf: 'iOS',
    safari: 'Safari',
    chrome: 'Chrome',
    edge: 'Edge',
    firefox: 'Firefox',
  };
  for (const [browser, version] of Object.entries(OLDEST)) {
    expect(manual).toContain(`${names[browser]} ${version}`);
  }
});
