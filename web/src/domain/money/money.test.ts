import { expect, test } from 'vitest';
import { amountText, moneyIn, parseMoney } from './money';

test.each([
  ['30', 3000],
  [' $30.5 ', 3050],
  ['19.99', 1999],
  ['.75', 75],
  ['30.', 3000],
  ['1,200', 120_000],
  ['1,200.50', 120_050],
  ['12,50 €', 1250],
  ['1.200,50', 120_050],
  ['1\u202f200,50', 120_050],
  ['−$5', -500],
  ['-0', 0],
])('%s is %i cents', (text, cents) => expect(parseMoney(text)).toBe(cents));

test.each(['', '.', '-', '$', 'ten', '1.200', '0,500', '1e3', '30 40', '1.2.3', '9'.repeat(20)])(
  '"%s" is not an amount',
  (text) => expect(parseMoney(text)).toBeNull(),
);

test('an amount survives being shown and typed back', () => {
  const dollars = moneyIn('USD');
  for (let cents = -150_000; cents <= 150_000; cents += 137) {
    expect(parseMoney(amountText(cents))).toBe(cents);
    expect(parseMoney(dollars(cents))).toBe(cents);
  }
});

test('amounts are written in the currency, and zero has no sign', () => {
  expect(moneyIn('GBP')(-1250)).toBe('−£12.50');
  expect(moneyIn('JPY')(300_000)).toBe('¥3,000');
  expect(moneyIn('USD')(-0)).toBe('$0.00');
});
