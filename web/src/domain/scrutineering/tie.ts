import type { Sheet } from './types';

/** The rows of the couples who can be recalled, best first. */
export const contenders = ({ recall }: Sheet) =>
  recall?.rows.filter(({ disqualified }) => !disqualified) ?? [];

/** The couples who straddle the cut, when the server says that one must be chosen. */
export function tieOf(sheet: Sheet) {
  const { tied, cuts, recall, state } = sheet;
  if (!tied || !recall || state !== 'marked') return undefined;
  const total = Math.min(...cuts.map(({ minTotal }) => minTotal));
  return {
    total,
    numbers: contenders(sheet)
      .filter((row) => row.total === total)
      .map(({ number }) => number),
  };
}
