import { expect, test } from 'vitest';
import { readNumbers, readPlaces, type Typed } from './typing';

const couples = [0, 10, 101, 102, 103].map((number) => ({
  entryId: `e${number}`,
  number,
  absence: number === 101 ? 'is scratched' : undefined,
}));
const outcome = ({ entryId, fault }: Typed) => entryId ?? fault;
const numbers = (text: string) => readNumbers(text, couples).map(outcome);
const places = (text: string) => readPlaces(text, couples).map(outcome);

test('keeps the order typed, whatever separates the numbers', () => {
  expect(numbers(' 102.0+103, 010')).toEqual(['e102', 'e0', 'e103', 'e10']);
});

test('names each faulty number', () => {
  expect(numbers('103 103 101 1e1 7')).toEqual([
    'e103',
    '103 is there twice.',
    '101 is scratched.',
    '1e1 is not in this round.',
    '7 is not in this round.',
  ]);
});

test('waits for a number that is still being typed', () => {
  expect(numbers('10 10')).toEqual(['e10', undefined]);
  expect(numbers('10 10 ')).toEqual(['e10', '10 is there twice.']);
});

test('gives places to the couples in turn, passing over an absent one', () => {
  expect(places('4 3 1 2')).toEqual(['e0', 'e10', 'e102', 'e103']);
});

test('names each faulty place', () => {
  expect(places('2 2 0 102 1')).toEqual([
    'e0',
    '2nd is given twice.',
    '0 is not a place from 1 to 4.',
    '102 is not a place from 1 to 4.',
    'There are more places than couples.',
  ]);
});
