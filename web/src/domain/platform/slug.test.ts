import { expect, test } from 'vitest';
import { proposeSlug } from './slug';

test.each([
  ['Larkspur Winter Classic 2027', 'larkspur-winter-classic-2027'],
  ['  The Zoë & Łukasz Ball! ', 'zoe-lukasz-ball'],
  ['St. Mary’s Mid–Atlantic Pro/Am', 'st-marys-mid-atlantic-pro-am'],
  [
    'Northfield University Intercollegiate Dancesport Championships 2027',
    'northfield-university-2027',
  ],
  ['x'.repeat(39) + ' 2027', 'x'.repeat(39)],
  ['x'.repeat(100), 'x'.repeat(40)],
  ['舞踏会', ''],
])('%s is offered %s', (name, slug) => {
  expect(proposeSlug(name)).toBe(slug);
});
