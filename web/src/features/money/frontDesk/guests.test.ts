import { expect, test } from 'vitest';
import type { Schemas } from '@/shared/api/types';
import { find, guestsOf } from './guests';

const row = (firstName: string, lastName: string, school: string, number: number | null) =>
  ({ person: { id: firstName, firstName, lastName, school, number } }) as Schemas['RosterRow'];

const guests = guestsOf(
  [
    row('Joanna', 'Berg', 'Easton', null),
    row('Max', 'Cole', 'Ann Arbor', 10),
    row('Annika', 'Dahl', 'Easton', 101),
    row('Ánn', 'Young', 'Easton', null),
  ],
  [{ number: 101, follow: { id: 'Joanna' } } as Schemas['Partnership']],
);
const found = (query: string) => find(guests, query).map(({ person }) => person.firstName);

test('a whole name comes before the start of one, and that before any other match', () => {
  expect(found('ann')).toEqual(['Ánn', 'Annika', 'Joanna', 'Max']);
  expect(found('easton ANN y')).toEqual(['Ánn']);
});

test('a number finds its lead and then their partners, and no longer number', () => {
  expect(found('#101')).toEqual(['Annika', 'Joanna']);
  expect(found('10')).toEqual(['Max']);
});

test('an empty search gives Enter nobody to check in', () => expect(found(' - ')).toEqual([]));
