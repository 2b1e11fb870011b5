import { type Item, itemsOf } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';

type Schedule = Schemas['Schedule'];
type Times = Schemas['Times'];
export type Interval = Schemas['Interval'];

interface Place {
  id: string;
  /** Null for an interval that holds every floor. */
  floorId: string | null;
  scheduleIndex: number;
}

export type RoundItem = Place & Item & { kind: 'round' };
export type IntervalItem = Place & { kind: 'interval'; interval: Interval };
export type AgendaItem = RoundItem | IntervalItem;

/** Rounds, breaks, awards and sessions, in running order. */
export function agendaOf(schedule: Schedule): AgendaItem[] {
  const placeOf = ({ id, floorId, scheduleIndex }: Place) => ({ id, floorId, scheduleIndex });
  return [
    ...schedule.intervals.map((interval): AgendaItem => ({
      kind: 'interval',
      ...placeOf(interval),
      interval,
    })),
    ...itemsOf(schedule).map((item): AgendaItem => ({
      kind: 'round',
      ...placeOf(item.round),
      ...item,
    })),
  ].sort((a, b) => a.scheduleIndex - b.scheduleIndex);
}

export const isRound = (item: AgendaItem) => item.kind === 'round';
export const isSession = (item: AgendaItem) =>
  item.kind === 'interval' && item.interval.kind === 'session';

/** Without a floor, everything. */
export const isOnFloor = (item: Place, floorId: string | null | undefined) =>
  !floorId || !item.floorId || item.floorId === floorId;

/** A floor is worth naming only where there is more than one. */
export function floorName({ floors }: Schedule, floorId: string | null): string | undefined {
  return floors.length > 1 ? floors.find(({ id }) => id === floorId)?.name : undefined;
}

const indexes = new WeakMap<Times, Map<string, Schemas['ItemTime']>>();

/** One round's or interval's times. */
export function timeOf(times: Times | undefined, id: string): Schemas['ItemTime'] | undefined {
  if (!times) return undefined;
  if (!indexes.has(times)) indexes.set(times, new Map(times.items.map((item) => [item.id, item])));
  return indexes.get(times)?.get(id);
}

/** Whether the server has found that nobody will dance this round. */
export const isWithoutCouples = (times: Times | undefined, roundId: string) =>
  times?.agenda.withoutCouples.includes(roundId) ?? false;

export const isAllDanced = (times: Times | undefined) =>
  times?.agenda.phase === 'awards' || times?.agenda.phase === 'over';

/** Merges the floors by the times shown. Each floor keeps its own order, whatever they say. */
export function inTimeOrder<T extends Place>(items: T[], times: Times | undefined): T[] {
  const reached = new Map<string | null, number>();
  const timed = items.map((item) => {
    const floors = item.floorId ? [item.floorId, null] : [...reached.keys()];
    const own = Date.parse(timeOf(times, item.id)?.estimated ?? '') || 0;
    const start = Math.max(own, ...floors.map((floor) => reached.get(floor) ?? 0));
    reached.set(item.floorId, start);
    return { item, start };
  });
  return timed.sort((a, b) => a.start - b.start).map(({ item }) => item);
}

export interface RunningOrder {
  now: AgendaItem[];
  /** Each floor's next round, and the breaks and sessions ahead of it. */
  next: AgendaItem[];
  /** `next`, and as much of what follows as the server gives. */
  toCome: AgendaItem[];
}

/** The server's agenda for one floor or for all, with the schedule's items in place of its ids. */
export function runningOrder(
  schedule: Schedule,
  times: Times | undefined,
  floorId?: string | null,
): RunningOrder {
  const floors = times?.agenda.floors ?? [];
  const items = agendaOf(schedule);
  const isIn = (list: 'now' | 'next', { id }: Place) =>
    floors.some((floor) => floor[list].includes(id));
  // The agenda comes with each change, but the times a moment later: it says where their list begins.
  const heads = items.filter((item) => isIn('next', item));
  const isLater = (item: AgendaItem) =>
    timeOf(times, item.id)?.toCome &&
    !isIn('now', item) &&
    !isWithoutCouples(times, item.id) &&
    heads.some((head) => head.scheduleIndex < item.scheduleIndex && isOnFloor(head, item.floorId));

  const here = items.filter((item) => isOnFloor(item, floorId));
  const toCome = inTimeOrder(
    here.filter((item) => heads.includes(item) || isLater(item)),
    times,
  );
  return {
    now: here.filter((item) => isIn('now', item)),
    next: toCome.filter((item) => heads.includes(item)),
    toCome,
  };
}

/** The first `count` of these items, and every floor's next round however far down it is. */
export function soonest(items: AgendaItem[], { next }: RunningOrder, count: number): AgendaItem[] {
  return items.filter((item, at) => at < count || (isRound(item) && next.includes(item)));
}

/** What each floor does next, be it a round or a break. */
export function firstOnEachFloor({ toCome, next }: RunningOrder): AgendaItem[] {
  const items = toCome.filter((item) => !isSession(item));
  const isFirst = (item: AgendaItem) =>
    items.find((other) => isOnFloor(other, item.floorId)) === item;
  return next.filter(isFirst);
}
