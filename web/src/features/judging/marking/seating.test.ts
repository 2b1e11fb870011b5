import { expect, test } from 'vitest';
import { couples } from '../device/testing';
import { gridShape, paginate, seat, vacancies } from './seating';

test('a scratch leaves a gap, and a late couple moves nobody', () => {
  const seats = couples(4);
  const late = { entryId: 'late', number: 0, heat: 1 };
  expect(seat(seats, [late, ...seats.slice(1)])).toEqual([...seats, late]);
});

test('a couple who changes heat leaves a gap, and has their old seat on coming back', () => {
  const before = couples(6, 3);
  const moved = { entryId: 'e1', number: 101, heat: 2 };
  const after = [moved, ...before.slice(1)];
  const seats = seat(before, after);
  expect(seats).toEqual([...before, moved]);
  expect(seats.flatMap((one) => vacancies(after)(one) ?? [])).toEqual(['to heat 2']);
  expect(seat(seats, before)).toEqual(seats);
  expect(seats.flatMap((one) => vacancies(before)(one) ?? [])).toEqual(['to heat 1']);
});

test('redrawn heats are seated afresh', () => {
  expect(seat(couples(6, 6), couples(6, 3))).toEqual(couples(6, 3));
});

test.each([
  [6, 6, [6]],
  [48, 24, [24, 24]],
  [26, 26, [26]],
  [50, 40, [20, 20, 10]],
])('%i couples in heats of %i', (count, perHeat, sizes) => {
  const seats = couples(count, perHeat);
  expect(paginate(seats, gridShape(seats)).map((page) => page.seats.length)).toEqual(sizes);
});

test('whatever the heat’s size, every couple is shown once, in at most six rows', () => {
  for (let count = 1; count <= 500; count++) {
    const seats = couples(count);
    const shape = gridShape(seats);
    expect(shape.rows).toBeLessThanOrEqual(6);
    expect(paginate(seats, shape).flatMap((page) => page.seats)).toEqual(seats);
  }
});
