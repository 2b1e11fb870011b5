import { expect, test } from 'vitest';
import { howSoon, wallTime, zoneName } from './clock';

test.each([
  ['2027-02-02T04:59:00Z', 'America/New_York', '2027-02-01T23:59:00'],
  ['2027-07-02T04:00:00Z', 'America/New_York', '2027-07-02T00:00:00'],
  ['2027-02-01T18:30:00Z', 'Asia/Kolkata', '2027-02-02T00:00:00'],
])('at %s the clock in %s shows %s', (instant, zone, shown) => {
  expect(wallTime(Date.parse(instant), zone)).toBe(shown);
});

test('a zone is named as people say it', () => {
  expect(zoneName('America/New_York')).toBe('Eastern Time');
});

test.each([
  ['2027-02-01T23:59:00', 'today'],
  ['2027-02-02T00:01:00', 'tomorrow'],
  ['2027-03-13', 'in 40 days'],
  ['2027-06-05', 'in 4 months'],
])('late on 1 February, %s is %s', (then, words) => {
  expect(howSoon('2027-02-01T23:00:00', then)).toBe(words);
});
