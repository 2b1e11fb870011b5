import { expect, test } from 'vitest';
import { byDay } from './days';

test('a day ends at the competition’s midnight', () => {
  const [late, evening, noon] = ['07T05:30', '07T04:30', '06T17:00'].map((time) => ({
    at: `2027-02-${time}:00Z`,
  }));
  expect(byDay([late!, evening!, noon!], 'America/New_York')).toEqual([
    ['Sunday, February 7, 2027', [late]],
    ['Saturday, February 6, 2027', [evening, noon]],
  ]);
});

test('a zone that the browser does not know still gives days', () => {
  const entry = { at: '2027-03-14T12:00:00Z' };
  expect(byDay([entry], 'America/Newly_Made')).toEqual([
    [expect.stringContaining('2027'), [entry]],
  ]);
});
