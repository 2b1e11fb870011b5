import { figure } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';

/** The heading of the column that counts marks of `column` or better. */
export function columnName(column: number): string {
  return column === 1 ? '1' : `1–${column}`;
}

/**
 * A majority cell as a scrutineer writes it: nothing once the couple is placed, and the sum in
 * brackets only where sums were compared.
 */
export function majorityText(
  { column, count, sum }: Schemas['Column'],
  decision: Schemas['Decision'],
): string {
  if (column > decision.column) return '';
  if (count === 0) return '–';
  const sumCompared =
    column >= decision.majorityColumn &&
    (column < decision.column || decision.basis === 'sum' || decision.basis === 'tie');
  return sumCompared ? `${count} (${figure(sum)})` : String(count);
}

export const RULES: Record<number, string> = {
  5: 'The only couple with a majority for the place.',
  6: 'Several had a majority, and the larger one wins.',
  7: 'Equal majorities: the lower sum (in brackets) wins, or else the next column decides.',
  8: 'Nobody had a majority for the place, so a later column decides.',
  9: 'The lowest total of places in the dances wins.',
  10: 'Equal totals: more dances at that place or better wins, then their lower sum.',
  11: 'Still equal: the marks of all dances are pooled and placed as one dance.',
};
