import type { DeckCouple } from './types';

export interface Heat {
  heat: number;
  couples: DeckCouple[];
}

export const isMissing = ({ present, scratched }: DeckCouple) => !present && !scratched;
export const dancingCount = (couples: DeckCouple[]) =>
  couples.filter(({ scratched }) => !scratched).length;

export function missingText(couples: DeckCouple[]): string {
  if (couples.length > 0 && dancingCount(couples) === 0) return 'All scratched';
  const missing = couples.filter(isMissing).length;
  return missing > 0 ? `${missing} missing` : 'All here';
}

export const numberText = ({ number }: DeckCouple) => String(number ?? 'No number');

/** In order of heat, then of number. A heat that was emptied stays, so that it can be filled again. */
export function heatsOf(couples: DeckCouple[], planned: number): Heat[] {
  const heats = new Set([
    ...Array.from({ length: planned }, (_, index) => index + 1),
    ...couples.map(({ heat }) => heat),
  ]);
  const rank = ({ number }: DeckCouple) => number ?? Number.MAX_SAFE_INTEGER;
  const sorted = [...couples].sort((a, b) => rank(a) - rank(b));
  return [...heats]
    .sort((a, b) => a - b)
    .map((heat) => ({ heat, couples: sorted.filter((couple) => couple.heat === heat) }));
}
