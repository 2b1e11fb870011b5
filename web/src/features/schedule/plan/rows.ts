import { isOpen } from '@/domain/competition/schedule';
import { agendaOf, type IntervalItem, isRound, type RoundItem } from '@/domain/floor/agenda';
import type { Schemas } from '@/shared/api/types';
import type { Conflict, Outlook } from './api';
import { dayOf } from './days';

interface Planned {
  title: string;
  /** A skipped round takes no time, and has none. */
  planned: Schemas['PlannedItem'] | undefined;
  day: string;
  conflicts: Conflict[];
}

export type RoundRow = RoundItem & Planned & { interval?: undefined };
export type IntervalRow = IntervalItem & Planned & { round?: undefined; event?: undefined };
export type Row = RoundRow | IntervalRow;

/** The running order, with what the plan says of each line. */
export function rowsOf(schedule: Schemas['Schedule'], outlook: Outlook, timeZone: string): Row[] {
  const plannedItems = new Map(outlook.items.map((item) => [item.id, item]));
  const conflicts = new Map<string, Conflict[]>();
  for (const conflict of outlook.conflicts) {
    conflicts.set(conflict.itemId, [...(conflicts.get(conflict.itemId) ?? []), conflict]);
  }

  let day = outlook.start ? dayOf(outlook.start, timeZone) : '';
  return agendaOf(schedule).map((item) => {
    const title = isRound(item) ? `${item.event.name} · ${item.round.name}` : item.interval.title;
    const planned = plannedItems.get(item.id);
    if (planned) day = dayOf(planned.start, timeZone);
    return { ...item, title, planned, day, conflicts: conflicts.get(item.id) ?? [] };
  });
}

/** The line that the day has reached: the first, before it begins and once it is over. */
export function reached(rows: Row[]): number {
  const pending = rows.findIndex(({ round }) => round && isOpen(round));
  return rows.findLastIndex(({ round }, index) => round && index < pending) + 1;
}

/**
 * What `moving` must go before to land in a gap of the filtered list (0 is above its first line);
 * null for the end, and undefined if the list would look no different.
 */
export function landing(all: Row[], shown: Row[], moving: readonly string[], gap: number) {
  const stays = ({ id }: Row) => !moving.includes(id);
  const above = shown.slice(0, gap).filter(stays);
  const below = shown.slice(gap).filter(stays);
  const after = [...above, ...shown.filter((row) => !stays(row)), ...below];
  if (after.every((row, index) => row === shown[index])) return undefined;
  const last = above.at(-1);
  const next = below[0] ?? (last && all.slice(all.indexOf(last) + 1).find(stays));
  return next?.id ?? null;
}
