import type { Partnership } from '@/domain/competition/couples';
import type { Event, Round } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';
import { mostUrgentFirst, type Standing, standingOf } from './standing';

/** One couple in one event. */
export interface Line {
  key: string;
  event: Event;
  couple: Partnership;
  standing: Standing;
}

/** Every entry of these couples, the most pressing first. */
export function linesOf(schedule: Schemas['Schedule'], couples: Partnership[]): Line[] {
  return schedule.events
    .flatMap((event) =>
      couples
        .filter(({ eventIds }) => eventIds.includes(event.id))
        .map((couple) => ({
          key: `${event.id} ${couple.lead?.id} ${couple.follow?.id}`,
          event,
          couple,
          standing: standingOf(schedule, event.id, couple.number),
        })),
    )
    .sort((a, b) => mostUrgentFirst(a.standing, b.standing));
}

/** When a line's fate was last made known; 0 while it is open. */
function decidedAt({ standing: { kind, round } }: Line): number {
  if (kind !== 'out' && kind !== 'placed') return 0;
  return Date.parse(round.announcedAt ?? round.postedAt ?? '') || 0;
}

export function latestVerdicts(lines: Line[]): Line[] {
  const latest = Math.max(...lines.map(decidedAt));
  return latest > 0 ? lines.filter((line) => decidedAt(line) === latest) : [];
}

/** The first few, every recall, and the latest verdict: that is what a dancer came for. */
export function headlines(lines: Line[], first: number): Line[] {
  const latest = latestVerdicts(lines);
  return lines.filter(
    (line, index) =>
      index < first ||
      (line.standing.kind === 'toDance' && line.standing.recalled) ||
      latest.includes(line),
  );
}

/** The couples who meet in one round. */
export interface Group {
  key: string;
  event: Event;
  round: Round | undefined;
  lines: Line[];
}

const rank = ({ standing, couple }: Line): [number, number] => [
  standing.kind === 'placed' ? standing.place : 'heat' in standing ? standing.heat : 0,
  couple.number ?? 0,
];

/** Keeps the lines' order between groups; within one, by place or heat, then by number. */
export function byRound(lines: Line[]): Group[] {
  const groups = new Map<string, Group>();
  for (const line of lines) {
    const { event, standing } = line;
    const key = standing.round?.id ?? event.id;
    const group = groups.get(key) ?? { key, event, round: standing.round, lines: [] };
    group.lines.push(line);
    groups.set(key, group);
  }
  for (const group of groups.values()) {
    group.lines.sort((a, b) => rank(a)[0] - rank(b)[0] || rank(a)[1] - rank(b)[1]);
  }
  return [...groups.values()];
}

export const isOver = ({ standing: { kind } }: Line) =>
  kind === 'out' || kind === 'placed' || kind === 'scratched';

/** A couple's heat, where a round has more than one. */
export function heatText(standing: Standing): string | undefined {
  return 'heat' in standing && standing.round.heats.length > 1
    ? `Heat ${standing.heat}`
    : undefined;
}
