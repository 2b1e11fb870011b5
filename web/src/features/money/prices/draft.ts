import { amountText, parseMoney } from '@/domain/money/money';
import type { Schemas } from '@/shared/api/types';

export type PriceList = Schemas['PriceList'];

/** A value as it stands in a form, where every number is still text. */
type Typed<T> = T extends number ? string : T extends object ? { [K in keyof T]: Typed<T[K]> } : T;

export type Draft = Typed<PriceList>;

/** Messages by field, which is named as the server names it: `categories[0].early`. */
type Faults = Partial<Record<string, string>>;

export interface PartProps {
  draft: Draft;
  errorOf: (field: string) => string | undefined;
  onChange: (changes: Partial<Draft>) => void;
}

const unlessZero = (cents: number) => (cents ? amountText(cents) : '');

export function draftOf(prices: PriceList): Draft {
  return {
    categories: prices.categories.map(({ id, name, early, regular, late }) => ({
      id,
      name,
      early: amountText(early),
      regular: amountText(regular),
      late: amountText(late),
    })),
    extraEntries: prices.extraEntries.map(amountText),
    furtherEntries: unlessZero(prices.furtherEntries),
    secondLevel: unlessZero(prices.secondLevel),
    singleStyles: prices.singleStyles.map(({ style, percent }) => ({
      style,
      percent: String(percent),
    })),
    discounts: prices.discounts.map(({ id, name, amount, percent }) => ({
      id,
      name,
      amount: unlessZero(amount),
      percent: percent ? String(percent) : '',
    })),
    tickets: prices.tickets.map(({ id, name, price }) => ({ id, name, price: amountText(price) })),
    instructions: prices.instructions,
  };
}

/** The list that a draft stands for, which is sound only if nothing is `wrong` or `blank`. */
export function readDraft(draft: Draft) {
  const wrong: Faults = {};
  const blank: Faults = {};

  function price(field: string, text: string): number {
    const cents = parseMoney(text);
    if (!text.trim()) blank[field] = 'Give a price, or 0.';
    else if (cents === null || cents < 0) wrong[field] = 'Write it like 30 or 12.50.';
    return cents ?? 0;
  }
  function percent(field: string, text: string): number {
    const figures = text.replace('%', '').trim();
    if (!figures) blank[field] = 'Give a percentage.';
    else if (!/^\d+$/.test(figures) || Number(figures) > 100) wrong[field] = 'Use 0 to 100.';
    return Number(figures);
  }
  function name(field: string, text: string): string {
    if (!text.trim()) blank[field] = 'Give it a name.';
    return text.trim();
  }
  const orZero = (text: string) => text.trim() || '0';

  const prices: PriceList = {
    categories: draft.categories.map((row, index) => ({
      id: row.id,
      name: name(`categories[${index}].name`, row.name),
      early: price(`categories[${index}].early`, row.early),
      regular: price(`categories[${index}].regular`, row.regular),
      late: price(`categories[${index}].late`, row.late),
    })),
    extraEntries: draft.extraEntries.map((text, index) => price(`extraEntries[${index}]`, text)),
    furtherEntries: price('furtherEntries', orZero(draft.furtherEntries)),
    secondLevel: price('secondLevel', orZero(draft.secondLevel)),
    singleStyles: draft.singleStyles.map((row, index) => ({
      style: row.style,
      percent: percent(`singleStyles[${index}].percent`, row.percent),
    })),
    discounts: draft.discounts.map((row, index) => ({
      id: row.id,
      name: name(`discounts[${index}].name`, row.name),
      amount: price(`discounts[${index}].amount`, orZero(row.amount)),
      percent: percent(`discounts[${index}].percent`, orZero(row.percent)),
    })),
    tickets: draft.tickets.map((row, index) => ({
      id: row.id,
      name: name(`tickets[${index}].name`, row.name),
      price: price(`tickets[${index}].price`, row.price),
    })),
    instructions: draft.instructions,
  };
  return { prices, wrong, blank, sound: Object.keys({ ...wrong, ...blank }).length === 0 };
}
