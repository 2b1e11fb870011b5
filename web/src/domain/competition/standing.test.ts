import { expect, test } from 'vitest';
import { nextToRelease, placeName, releaseName } from './places';
import { findStanding, standingName, stillRecalled } from './standing';

const group = (kind, numbers, dancerIds = []) => ({
  standing: { kind, roundId: 'semi' },
  numbers,
  dancerIds,
});
const schedule = {
  standings: [
    {
      eventId: 'waltz',
      groups: [
        group('recalled', [0, 1]),
        group('withdrawn', [2]),
        group('didNotDance', [], ['ann']),
      ],
      others: { kind: 'toDance', roundId: 'semi' },
    },
  ],
};

test('a couple is found by its number, 0 included, and without one by either dancer', () => {
  const find = (couple) => findStanding(schedule, 'waltz', couple);
  expect(find({ number: 0 }).kind).toBe('recalled');
  expect(find({ number: null, lead: null, follow: { id: 'ann' } }).kind).toBe('didNotDance');
  expect(find({ number: null, lead: { id: 'bob' } })).toEqual({ kind: 'toDance', roundId: 'semi' });
  expect(findStanding(schedule, 'jive', { number: 0 }).roundId).toBeNull();
});

test('the hall is not told to recall a couple that has withdrawn since', () => {
  expect(stillRecalled(schedule, { id: 'semi', eventId: 'waltz', recalled: [0, 1, 2] })).toEqual([
    0, 1,
  ]);
});

test('a tie is named by its best place, and a disqualified couple by none', () => {
  expect(standingName({ kind: 'placed', place: 2, rank: 1, tied: true })).toBe('Tied for 1st');
  expect(placeName({ rank: 13, to: 15 })).toBe('13–15');
  expect(placeName({ rank: 5, tied: true, disqualified: true })).toBe('Disqualified');
});

test('a release is named for what it makes public', () => {
  const placings = [
    { place: 1.5, rank: 1, tied: true },
    { place: 1.5, rank: 1, tied: true },
    { place: 3, rank: 3 },
    { place: 4, rank: 4, disqualified: true, released: true },
  ];
  expect(nextToRelease(placings)).toBe(3);
  expect([1.5, 3, 4].map((place) => releaseName(placings, place))).toEqual([
    '2 couples tied for 1st',
    '3rd place',
    'the disqualification',
  ]);
});
