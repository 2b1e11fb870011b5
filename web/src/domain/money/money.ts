import { useMemo } from 'react';
import { useCompetition } from '@/domain/competition/queries';

export type Money = (cents: number) => string;

export function moneyIn(currency: string): Money {
  const format = new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    maximumFractionDigits: 2,
    signDisplay: 'negative',
  });
  return (cents) => format.format(cents / 100).replace('-', '−');
}

const useCurrency = () => useCompetition().data?.currency ?? 'USD';

/** Writes cents in the competition's currency. */
export function useMoney(): Money {
  const currency = useCurrency();
  return useMemo(() => moneyIn(currency), [currency]);
}

/** 1,200.50, then 1.200,50. A lone 1.200 fits neither, since it could be a slip for 1.20. */
const SHAPES = [
  /^(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.(\d{0,2}))?$/,
  /^(\d*|[1-9]\d{0,2}(?:[. ]\d{3})+),(\d{1,2})$/,
];

/** The cents in an amount as people type it, or null if it is not one. It may be negative. */
export function parseMoney(text: string): number | null {
  const bare = text
    .replace(/\p{Sc}/gu, '')
    .replace(/\s/g, ' ')
    .trim();
  const figures = bare.replace(/^[-−] ?/, '');
  const match = SHAPES.map((shape) => shape.exec(figures)).find(Boolean);
  if (!match || !/\d/.test(figures)) return null;
  const [, whole = '', fraction = ''] = match;
  const cents = Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  if (!Number.isSafeInteger(cents)) return null;
  return figures === bare ? cents : 0 - cents;
}

/** Cents as they are put in a field: 30, or 12.50. */
export function amountText(cents: number): string {
  return (cents / 100).toFixed(cents % 100 === 0 ? 0 : 2);
}
