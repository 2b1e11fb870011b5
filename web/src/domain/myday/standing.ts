import { isFinal, isToCome, type Round, roundsOf } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';

/** Where one couple stands in one event. */
export type Standing =
  | { kind: 'unscheduled'; round?: undefined }
  | { kind: 'dancing'; round: Round; heat: number }
  | { kind: 'toDance'; round: Round; heat: number; recalled: boolean }
  | { kind: 'placed'; round: Round; place: number; disqualified: boolean }
  | { kind: 'out'; round: Round; disqualified: boolean }
  | { kind: 'waiting' | 'scratched'; round: Round };

export function standingOf(
  schedule: Schemas['Schedule'],
  eventId: string,
  number: number | null | undefined,
): Standing {
  if (number == null) return { kind: 'unscheduled' };
  const reached = roundsOf(schedule, eventId).filter(
    ({ heats, scratched }) =>
      scratched.includes(number) || heats.some((heat) => heat.includes(number)),
  );
  const round = reached.at(-1);
  if (!round) return { kind: 'unscheduled' };
  if (round.scratched.includes(number)) return { kind: 'scratched', round };

  const heat = round.heats.findIndex((numbers) => numbers.includes(number)) + 1;
  if (round.state === 'running') return { kind: 'dancing', round, heat };
  if (isToCome(round)) {
    const recalled = reached.some((earlier) => earlier.recalled?.includes(number));
    return { kind: 'toDance', round, heat, recalled };
  }
  const placing = round.placings.find((placing) => placing.number === number);
  if (placing)
    return { kind: 'placed', round, place: placing.place, disqualified: placing.disqualified };
  if (!isFinal(round) && round.recalled?.includes(number) === false)
    return { kind: 'out', round, disqualified: round.disqualified.includes(number) };
  return { kind: 'waiting', round };
}

/** Rounds not yet started that come before this one on its floor. */
export function roundsAhead({ rounds }: Schemas['Schedule'], round: Round): number {
  return rounds.filter(
    (other) =>
      other.floorId === round.floorId &&
      other.scheduleIndex < round.scheduleIndex &&
      isToCome(other),
  ).length;
}

const URGENCY = {
  dancing: 0,
  toDance: 1,
  waiting: 2,
  unscheduled: 3,
  placed: 4,
  out: 4,
  scratched: 5,
};

/** What is still to dance, soonest first; then what is over, latest first. */
export function mostUrgentFirst(a: Standing, b: Standing): number {
  const order = (a.round?.scheduleIndex ?? 0) - (b.round?.scheduleIndex ?? 0);
  return URGENCY[a.kind] - URGENCY[b.kind] || (a.kind === 'toDance' ? order : -order);
}
