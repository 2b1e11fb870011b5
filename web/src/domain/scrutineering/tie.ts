import type { Sheet } from './types';

/** The couples who straddle the cut, when the server says that one must be chosen. */
export function tieOf({ tied, cuts, recall, state }: Sheet) {
  if (!tied || !recall || state !== 'marked') return undefined;
  const total = Math.min(...cuts.map(({ minTotal }) => minTotal));
  return {
    total,
    numbers: recall.rows.filter((row) => row.total === total).map(({ number }) => number),
  };
}
