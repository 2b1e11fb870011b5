import { expect, test } from 'vitest';
import { moneyIn } from '@/domain/money/money';
import { chargesAnything, priceLines } from './priceLines';

const UNSET = {
  categories: [{ id: 'student', name: 'Student', early: 0, regular: 0, late: 0 }],
  extraEntries: [],
  furtherEntries: 0,
  secondLevel: 0,
  singleStyles: [],
  discounts: [],
  tickets: [],
  instructions: '',
};

test('a list that was never filled in is not published', () => {
  expect(chargesAnything(UNSET)).toBe(false);
  expect(chargesAnything({ ...UNSET, furtherEntries: 500 })).toBe(true);
});

test('every charge has a line, and no discount does', () => {
  const lines = priceLines(
    {
      ...UNSET,
      extraEntries: [1000, 750],
      secondLevel: 500,
      singleStyles: [{ style: 'Nightclub', percent: 50 }],
      discounts: [{ id: 'help', name: 'Volunteer', amount: 1000, percent: 0 }],
      tickets: [{ id: 'day', name: 'Day pass', price: 500 }],
    },
    moneyIn('USD'),
  );
  expect(lines).toEqual([
    ['Entry 2', '$10.00'],
    ['Entry 3', '$7.50'],
    ['Each entry after that', 'Free'],
    ['A second level in one style', '$5.00'],
    ['Dancing only Nightclub', '50% of the fee'],
    ['Ticket: Day pass', '$5.00'],
  ]);
});
