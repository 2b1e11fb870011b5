import { expect, test } from 'vitest';
import { majorityText } from './majority';

const columns = [
  [0, 0],
  [3, 6],
  [4, 9],
  [5, 13],
].map(([count, sum], index) => ({ column: index + 1, count, sum }));

test.each([
  ['majority', 2, ['–', '3', '', '']],
  ['count', 2, ['–', '3', '', '']],
  ['sum', 2, ['–', '3 (6)', '', '']],
  ['count', 3, ['–', '3 (6)', '4', '']],
  ['tie', 4, ['–', '3 (6)', '4 (9)', '5 (13)']],
])('decided by %s in column %i', (basis, column, written) => {
  expect(columns.map((cell) => majorityText(cell, { basis, majorityColumn: 2, column }))).toEqual(
    written,
  );
});
