import type { Couple } from '../types';
import type { WhyOut } from './marks';

export interface GridShape {
  columns: number;
  rows: number;
}

/** One screenful: a heat, or part of a large one. */
export interface Page {
  heat: number;
  /** From 1, or `null` when the heat fits one page. */
  part: number | null;
  seats: Couple[];
}

const MOST_ON_ONE_PAGE = 30;
const PER_PAGE_WHEN_SPLIT = 24;
/** The deck captain moves a couple, or swaps two. More than that is a new draw. */
const MOST_MOVES_AT_ONCE = 2;

/**
 * Seats the field so that nobody else moves: a couple who is scratched or goes to another heat leaves
 * a gap, and one who joins a heat sits at its end. Only redrawn heats start afresh.
 */
export function seat(seats: Couple[], couples: Couple[]): Couple[] {
  const present = new Map(couples.map((couple) => [couple.entryId, couple]));
  const taken = new Set(seats.map(seatName));
  const joining = couples.filter((couple) => !taken.has(seatName(couple)));
  const moved = joining.filter(({ entryId }) => seats.some((other) => other.entryId === entryId));
  if (moved.length > MOST_MOVES_AT_ONCE) return couples;
  const renumbered = (old: Couple) => ({
    ...old,
    number: (present.get(old.entryId) ?? old).number,
  });
  return [...seats.map(renumbered), ...joining];
}

const seatName = ({ entryId, heat }: Couple) => `${heat} ${entryId}`;

/** Tells why a seat is empty, if it is. */
export function vacancies(couples: Couple[], out: WhyOut = new Map()) {
  const heats = new Map(couples.map(({ entryId, heat }) => [entryId, heat]));
  return ({ entryId, heat }: Couple): string | undefined => {
    if (out.has(entryId)) return out.get(entryId);
    const now = heats.get(entryId);
    if (now === undefined) return 'scratched';
    return now === heat ? undefined : `to heat ${now}`;
  };
}

export function ascending(seats: Couple[]): Couple[] {
  return [...seats].sort((a, b) => a.number - b.number);
}

/** The largest targets that hold the largest heat. */
export function gridShape(seats: Couple[]): GridShape {
  const largest = Math.max(1, ...byHeat(seats).map(([, couples]) => couples.length));
  const parts = largest > MOST_ON_ONE_PAGE ? Math.ceil(largest / PER_PAGE_WHEN_SPLIT) : 1;
  const perPage = Math.ceil(largest / parts);
  const columns = perPage <= 8 ? 2 : perPage <= 15 ? 3 : perPage <= 24 ? 4 : 5;
  return { columns, rows: Math.max(3, Math.ceil(perPage / columns)) };
}

export function paginate(seats: Couple[], { columns, rows }: GridShape): Page[] {
  const size = columns * rows;
  return byHeat(seats).flatMap(([heat, couples]) =>
    Array.from({ length: Math.ceil(couples.length / size) }, (_, index) => ({
      heat,
      part: couples.length > size ? index + 1 : null,
      seats: couples.slice(index * size, (index + 1) * size),
    })),
  );
}

function byHeat(seats: Couple[]): [number, Couple[]][] {
  const heats = new Map<number, Couple[]>();
  for (const couple of seats) {
    const heat = heats.get(couple.heat);
    if (heat) heat.push(couple);
    else heats.set(couple.heat, [couple]);
  }
  return [...heats].sort(([a], [b]) => a - b);
}
