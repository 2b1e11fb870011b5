import { spell } from '@/domain/competition/words';
import type { Money } from '@/domain/money/money';
import type { Schemas } from '@/shared/api/types';

/** What is charged beside a dancer's first entry. Discounts are the organisers' to give, not offers. */
export function priceLines(prices: Schemas['PriceList'], money: Money): [string, string][] {
  const { extraEntries, furtherEntries, secondLevel, singleStyles, tickets } = prices;
  const cost = (cents: number) => (cents === 0 ? 'Free' : money(cents));
  const further = extraEntries.length > 0 ? 'Each entry after that' : 'Each further entry';
  const lines: [string, string][] = [
    ...extraEntries.map((cents, at): [string, string] => [`Entry ${at + 2}`, cost(cents)]),
    [further, cost(furtherEntries)],
  ];
  if (secondLevel > 0) lines.push(['A second level in one style', money(secondLevel)]);
  for (const { style, percent } of singleStyles) {
    lines.push([`Dancing only ${spell(style)}`, `${percent}% of the fee`]);
  }
  for (const { name, price } of tickets) lines.push([`Ticket: ${name}`, cost(price)]);
  return lines;
}

/** A list that nobody has filled in is all zeros, and must not be published as "free". */
export function chargesAnything(prices: Schemas['PriceList']): boolean {
  return [
    ...prices.categories.flatMap(({ early, regular, late }) => [early, regular, late]),
    ...prices.extraEntries,
    prices.furtherEntries,
    prices.secondLevel,
    ...prices.tickets.map(({ price }) => price),
  ].some((cents) => cents > 0);
}
