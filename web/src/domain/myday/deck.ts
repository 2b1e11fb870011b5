import { useMemo } from 'react';
import type { Round } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { isRound, runningOrder } from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';

/** The ids of the rounds whose couples should be lining up. */
export function useRoundsOnDeck(): string[] {
  const floors = useTimes().data?.agenda.floors;
  return useMemo(() => floors?.flatMap(({ onDeck }) => onDeck ?? []) ?? [], [floors]);
}

export interface Turn {
  text: string;
  /** Its place among its floor's rounds to come, from 0. */
  place: number;
}

type Schedule = Schemas['Schedule'];
type Times = Schemas['Times'];

// A school's page asks for dozens of rounds, and the answers change only with the times.
const known = new WeakMap<Times, { schedule: Schedule; turns: Map<string, Turn> }>();

function turnsOf(schedule: Schedule, times: Times): Map<string, Turn> {
  const turns = new Map<string, Turn>();
  for (const { floorId, onDeck } of times.agenda.floors) {
    const rounds = runningOrder(schedule, times, floorId).toCome.filter(isRound);
    for (const [place, { id }] of rounds.entries()) {
      const text = place === 0 ? 'Up next' : `After ${count(place, 'round')}`;
      turns.set(id, { place, text: id === onDeck ? 'On deck' : text });
    }
  }
  return turns;
}

/** How far off a round is. Nothing if it is not to come, or the hosts keep that to themselves. */
export function useTurn(schedule: Schedule, round: Round): Turn | undefined {
  const times = useTimes().data;
  return times && turnOf(schedule, times, round);
}

function turnOf(schedule: Schedule, times: Times, round: Round): Turn | undefined {
  if (known.get(times)?.schedule !== schedule) {
    known.set(times, { schedule, turns: turnsOf(schedule, times) });
  }
  return known.get(times)?.turns.get(round.id);
}
