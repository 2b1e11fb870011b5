import { expect, test } from 'vitest';
import type { Sheet } from '@/domain/scrutineering/types';
import { compare, formOf, read, takeBack, write } from './form';

const slot = { judgeId: 'a', danceId: 'tango' };
const sheet = (isFinal: boolean, withdrawn: string[] = [], disqualified: string[] = []) =>
  ({
    isFinal,
    recallSize: isFinal ? null : 2,
    slots: [{ danceId: 'tango', withdrawn, disqualified }],
    couples: [30, 4, 200, 10].map((number) => ({ entryId: `e${number}`, number })),
  }) as Sheet;
const recall = formOf(sheet(false), slot, false);
const places = formOf(sheet(true), slot, false);
const ranking = formOf(sheet(true), slot, true);

test('places go to the couples in order of number, as printed', () => {
  const marks = ['e30', 'e4', 'e10', 'e200'];
  expect(read(places, '2 3 1 4')).toMatchObject({ marks, sound: true, doubt: undefined });
  expect(write(places, marks)).toBe('2 3 1 4 ');
  expect(write(ranking, marks)).toBe('30 4 10 200 ');
  expect(write(places, marks.slice(1))).toBe('');
});

test('a final must be whole, and a recall of the wrong size is only doubted', () => {
  expect(read(places, '2 3 1').sound).toBe(false);
  expect(read(ranking, '30 4 10').sound).toBe(false);
  expect(read(recall, '30 4 10')).toMatchObject({ sound: true, doubt: 'It recalls 3, not 2.' });
  expect(read(recall, '30 4 2').sound).toBe(false);
});

test('the gap left by a withdrawn couple’s place closes, with a doubt', () => {
  expect(read(formOf(sheet(true, ['e10']), slot, false), '4 1 3')).toMatchObject({
    marks: ['e30', 'e200', 'e4'],
    sound: true,
    doubt: 'Nobody is 2nd, so those below move up.',
  });
});

test('a disqualified finalist may be placed or left out, and no other may', () => {
  const [places, ranking] = [false, true].map((by) => formOf(sheet(true, [], ['e10']), slot, by));
  const marks = ['e30', 'e4', 'e200'];
  expect(read(places, '2 0 1 3')).toMatchObject({ marks, sound: true, doubt: undefined });
  expect(write(places, marks)).toBe('2 0 1 3 ');
  expect(read(ranking, '30 4 200')).toMatchObject({ marks, sound: true });
  expect(read(places, '2 3 1 4').sound).toBe(true);
  expect(read(ranking, '30 4 10 200').sound).toBe(true);

  expect(read(places, '2 1 3').sound).toBe(false);
  expect(read(places, '0 2 1 3').sound).toBe(false);
  expect(read(ranking, '30 4 10').sound).toBe(false);
});

test('takes back a recall’s wrong number, but never shifts a final’s places', () => {
  expect(takeBack(recall, '30 99 4 ')).toEqual({ word: '99', rest: '30 4 ' });
  expect(takeBack(recall, '30 4')).toEqual({ word: '4', rest: '30 ' });
  expect(takeBack(ranking, '30 99 4 ')).toEqual({ word: '4', rest: '30 99 ' });
  expect(takeBack(recall, '')).toEqual({ word: undefined, rest: '' });
});

test('order tells two typings apart in a final only', () => {
  expect(compare(recall, ['e4', 'e10'], ['e10', 'e4'])).toEqual([]);
  expect(
    compare(ranking, ['e4', 'e10', 'e30', 'e200'], ['e10', 'e4', 'e30', 'e200']),
  ).toMatchObject([
    { couple: { number: 4 }, first: '1st', second: '2nd' },
    { couple: { number: 10 }, first: '2nd', second: '1st' },
  ]);
});
