import { expect, test } from 'vitest';
import { couples, round } from '../device/testing';
import type { Marks } from '../types';
import { sameMarks, standingMarks, tap, wanted } from './marks';

const final = round({ isFinal: true, recallSize: null });
const taps = (ids: string, field = final, marks: Marks = []) =>
  ids.split(' ').reduce((sofar, id) => tap(sofar, id, field), marks);

test('a second tap takes a recall back', () => {
  expect(taps('e1 e3 e1', round())).toEqual(['e3']);
});

test('taking a place back moves nobody, and the next tap fills it', () => {
  expect(taps('e3 e1 e4 e2 e1')).toEqual(['e3', null, 'e4', 'e2']);
  expect(taps('e3 e1 e4 e2 e1 e2 e2 e1')).toEqual(['e3', 'e2', 'e4', 'e1']);
  expect(taps('e1 e2 e1 e2')).toEqual([]);
});

test('places close up when a finalist is scratched', () => {
  const three = { ...final, couples: couples(3) };
  expect(standingMarks(['e4', 'e2', 'e1'], three)).toEqual(['e2', 'e1']);
  expect(standingMarks(['e3', null, 'e2', 'e1'], three)).toEqual(['e3', 'e2', 'e1']);
});

test('a recall comes back when its scratch is undone', () => {
  const without = round({ couples: couples(3) });
  const marks = taps('e1', without, ['e4']);
  expect(standingMarks(marks, without)).toEqual(['e1']);
  expect(standingMarks(marks, round())).toEqual(['e4', 'e1']);
});

test('order matters only in a final', () => {
  expect(sameMarks(['e1', 'e2'], ['e2', 'e1'], false)).toBe(true);
  expect(sameMarks(['e1', 'e2'], ['e2', 'e1'], true)).toBe(false);
});

test('a card never asks for more couples than are dancing', () => {
  expect(wanted(round({ recallSize: 6 }))).toBe(4);
});
