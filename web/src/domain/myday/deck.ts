import { useMemo } from 'react';
import { isToCome, type Round } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { isRound, nowAndNext, timeOf } from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { useNow } from '@/shared/time/useNow';

type Schedule = Schemas['Schedule'];

/** Longer than the usual rest of ten minutes, so that a round that waits only for that is on deck. */
const CALLED_WITHIN_MS = 12 * 60_000;

/**
 * The ids of the rounds whose couples should be lining up: each floor's next, once it is near.
 * Without times, it is near when dancing has begun and no break comes first.
 */
export function roundsOnDeck(
  schedule: Schedule,
  times: Schemas['Times'] | undefined,
  clock: number,
): string[] {
  const begun = schedule.rounds.some((round) => !isToCome(round) && round.state !== 'skipped');
  return schedule.floors.flatMap((floor) => {
    const { now, next } = nowAndNext(schedule, times, floor.id, clock);
    const round = next.find(isRound);
    if (!round) return [];
    const start = timeOf(times, round.id)?.estimated;
    const near = start
      ? Date.parse(start) - clock <= CALLED_WITHIN_MS
      : begun && round === next[0] && now.every(isRound);
    return near ? [round.id] : [];
  });
}

export function useRoundsOnDeck(schedule: Schedule): string[] {
  const { data, isPending } = useTimes();
  const clock = useNow();
  // Guessing before the times arrive could buzz a phone for tomorrow's round.
  return useMemo(
    () => (isPending ? [] : roundsOnDeck(schedule, data, clock)),
    [schedule, data, isPending, clock],
  );
}

/** Rounds not yet started that come before this one on its floor. */
export function roundsAhead({ rounds }: Schedule, round: Round): number {
  return rounds.filter(
    (other) =>
      other.floorId === round.floorId &&
      other.scheduleIndex < round.scheduleIndex &&
      isToCome(other),
  ).length;
}

/** How far off a round is, in rounds. */
export function turnText(schedule: Schedule, round: Round, onDeck: string[]): string {
  if (onDeck.includes(round.id)) return 'On deck';
  const ahead = roundsAhead(schedule, round);
  return ahead === 0 ? 'Up next' : `After ${count(ahead, 'round')}`;
}
