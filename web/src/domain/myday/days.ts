import type { Partnership } from '@/domain/competition/couples';
import type { Event, Round } from '@/domain/competition/schedule';
import { findStanding, isAhead, isOver, type Standing } from '@/domain/competition/standing';
import type { Schemas } from '@/shared/api/types';

/** One couple in one event. */
export interface Line {
  key: string;
  event: Event;
  couple: Partnership;
  standing: Standing;
  /** The round that the standing speaks of. */
  round: Round | undefined;
  /** The couple's heat in it, until it has been danced. */
  heat: number | undefined;
}

/** Every entry of these couples, the most pressing first. */
export function linesOf(schedule: Schemas['Schedule'], couples: Partnership[]): Line[] {
  const rounds = new Map<string | null, Round>(schedule.rounds.map((round) => [round.id, round]));
  return schedule.events
    .flatMap((event) =>
      couples
        .filter(({ eventIds }) => eventIds.includes(event.id))
        .map((couple) => {
          const key = `${event.id} ${couple.lead?.id} ${couple.follow?.id}`;
          const standing = findStanding(schedule, event.id, couple);
          const round = rounds.get(standing.roundId);
          const called = isAhead(standing) || standing.kind === 'onFloor';
          const heat = called ? heatOf(round, couple) : undefined;
          return { key, event, couple, standing, round, heat };
        }),
    )
    .sort(mostUrgentFirst);
}

function heatOf(round: Round | undefined, { number }: Partnership): number | undefined {
  const index = round?.heats.findIndex((heat) => number !== null && heat.includes(number)) ?? -1;
  return index < 0 ? undefined : index + 1;
}

function urgency({ standing, round }: Line): number {
  if (standing.kind === 'onFloor') return 0;
  if (isAhead(standing)) return round ? 1 : 3;
  if (!isOver(standing)) return 2;
  return standing.kind === 'didNotDance' ? 5 : 4;
}

/** What is still to dance, soonest first; then what is over, latest first. */
function mostUrgentFirst(a: Line, b: Line): number {
  const order = (a.round?.scheduleIndex ?? 0) - (b.round?.scheduleIndex ?? 0);
  return urgency(a) - urgency(b) || (isAhead(a.standing) ? order : -order);
}

/** When a line's fate was last made known; 0 while it is open. */
function decidedAt({ standing, round }: Line): number {
  if (!isOver(standing) || standing.kind === 'didNotDance') return 0;
  return Date.parse(round?.announcedAt ?? round?.postedAt ?? '') || 0;
}

export function latestVerdicts(lines: Line[]): Line[] {
  const latest = Math.max(...lines.map(decidedAt));
  return latest > 0 ? lines.filter((line) => decidedAt(line) === latest) : [];
}

/** The first few, every recall, and the latest verdict: that is what a dancer came for. */
export function headlines(lines: Line[], first: number): Line[] {
  const latest = latestVerdicts(lines);
  return lines.filter(
    (line, index) => index < first || line.standing.kind === 'recalled' || latest.includes(line),
  );
}

/** The couples who meet in one round. */
export interface Group {
  key: string;
  event: Event;
  round: Round | undefined;
  lines: Line[];
}

const rank = ({ standing, heat, couple }: Line): [number, number] => [
  standing.kind === 'placed' ? (standing.place ?? 0) : (heat ?? Number.MAX_SAFE_INTEGER),
  couple.number ?? 0,
];

/** Keeps the lines' order between groups; within one, by place or heat, then by number. */
export function byRound(lines: Line[]): Group[] {
  const groups = new Map<string, Group>();
  for (const line of lines) {
    const { event, round } = line;
    const key = round?.id ?? event.id;
    const group = groups.get(key) ?? { key, event, round, lines: [] };
    group.lines.push(line);
    groups.set(key, group);
  }
  for (const group of groups.values()) {
    group.lines.sort((a, b) => rank(a)[0] - rank(b)[0] || rank(a)[1] - rank(b)[1]);
  }
  return [...groups.values()];
}

/** A couple's heat, where a round has more than one. */
export function heatText({ round, heat }: Line): string | undefined {
  return heat && round && round.heats.length > 1 ? `Heat ${heat}` : undefined;
}
