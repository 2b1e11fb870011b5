import type { Event } from '@/domain/competition/schedule';
import { inOrder } from '@/domain/entries/offer';

function grouped<T>(items: T[], keyOf: (item: T) => string, order: string[]): [string, T[]][] {
  return inOrder(items.map(keyOf), order).map((key) => [
    key,
    items.filter((item) => keyOf(item) === key),
  ]);
}

export function byStyleAndLevel(events: Event[], styles: string[], levels: string[]) {
  return grouped(events, ({ style }) => style, styles).map(([style, ofStyle]) => ({
    style,
    levels: grouped(ofStyle, ({ level }) => level, levels),
  }));
}
