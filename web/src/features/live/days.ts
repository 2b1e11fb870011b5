import type { AgendaItem } from '@/domain/floor/agenda';

export interface Day {
  /** Empty where nothing has a time. */
  name: string;
  items: AgendaItem[];
}

/** Splits a running order into days. An item without a time stays with its neighbours. */
export function byDay(items: AgendaItem[], dayOf: (item: AgendaItem) => string | undefined): Day[] {
  const days = new Map<string, AgendaItem[]>();
  let name = items.map(dayOf).find(Boolean) ?? '';
  for (const item of items) {
    name = dayOf(item) ?? name;
    if (!days.has(name)) days.set(name, []);
    days.get(name)?.push(item);
  }
  return [...days].map(([name, items]) => ({ name, items }));
}
