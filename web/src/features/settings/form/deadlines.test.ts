import { expect, test } from 'vitest';
import { addDays } from '@/shared/time/clock';
import { fromDeadline, suggestDeadlines, toDeadline } from './deadlines';

test.each([null, '2027-02-01T18:30:00'])('%s survives the inputs', (deadline) => {
  expect(toDeadline(fromDeadline(deadline))).toBe(deadline);
});

test('a day without a time lasts to its end', () => {
  expect(toDeadline('2027-02-01T')).toBe('2027-02-01T23:59:00');
});

test('suggested deadlines fall in order between today and the first day', () => {
  const today = '2027-02-20';
  for (let days = 4; days < 400; days++) {
    const start = addDays(today, days);
    const suggested = Object.values(suggestDeadlines(start, today));
    const dates = [today, ...suggested.map((text) => text.slice(0, 10)), start];
    expect([...new Set(dates)].sort()).toEqual(dates);
  }
});

test.each(['', '2027-02-23', '2026-01-01'])('a first day of "%s" leaves no room', (start) => {
  expect(suggestDeadlines(start, '2027-02-20')).toBeNull();
});
