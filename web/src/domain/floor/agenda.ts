import { allDanced, isFinal, isToCome, type Item, itemsOf } from '@/domain/competition/schedule';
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

/** Every round is danced, and every final announced. */
function isFinished({ rounds }: Schedule): boolean {
  const unannounced = rounds.some(
    (round) => round.state === 'posted' && isFinal(round) && !round.released,
  );
  return rounds.length === 0 || (allDanced({ rounds }) && !unannounced);
}

export interface NowAndNext {
  /** For each floor: its running rounds, else the break under way, else what is being counted. */
  now: AgendaItem[];
  /** Everything still to come, in order, with its breaks and sessions. */
  next: AgendaItem[];
}

/** Allows for a device's clock, and for estimates that are up to a minute old. */
const DUE_WITHIN_MS = 120_000;

export function nowAndNext(
  schedule: Schedule,
  times: Times | undefined,
  floorId?: string | null,
  clock = Date.now(),
): NowAndNext {
  // No round follows the closing awards, so nothing else would end them.
  if (isFinished(schedule)) return { now: [], next: [] };
  const agenda = agendaOf(schedule);
  const inState = (items: AgendaItem[], state: Schemas['RoundState']) =>
    items.filter((item) => isRound(item) && item.round.state === state);
  const begun = agenda.filter(
    (item) => isRound(item) && !isToCome(item.round) && item.round.state !== 'skipped',
  );
  // The schedule hears first that dancing has resumed; the times follow a moment later.
  const passed = (interval: AgendaItem) =>
    begun.some(
      (item) => item.scheduleIndex > interval.scheduleIndex && isOnFloor(item, interval.floorId),
    );
  const toCome = agenda.filter((item) =>
    isRound(item) ? isToCome(item.round) : !(timeOf(times, item.id)?.over || passed(item)),
  );

  const nowOn = (floor: string) => {
    const here = agenda.filter((item) => isOnFloor(item, floor));
    const running = inState(here, 'running');
    if (running.length > 0) return running;
    const first = toCome.find((item) => isOnFloor(item, floor));
    if (first && !isRound(first) && !isSession(first) && begun.length > 0) {
      const start = timeOf(times, first.id)?.estimated;
      if (!start || Date.parse(start) < clock + DUE_WITHIN_MS) return [first];
    }
    return inState(here, 'marked');
  };
  const now = new Set((floorId ? [floorId] : schedule.floors.map(({ id }) => id)).flatMap(nowOn));
  return {
    now: [...now],
    next: toCome.filter((item) => isOnFloor(item, floorId) && !now.has(item)),
  };
}
