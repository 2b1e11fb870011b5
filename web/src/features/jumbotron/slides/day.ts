import { agendaOf, isOnFloor, isRound, isSession, nowAndNext } from '@/domain/floor/agenda';
import type { Schemas } from '@/shared/api/types';
import type { Show } from '../api';
import type { Day } from './slide';

/** The day as one screen sees it. With `onlyNext`, it knows of just one thing to come a floor. */
export function dayFor(
  show: Show,
  schedule: Schemas['Schedule'],
  times: Schemas['Times'] | undefined,
  onlyNext: boolean,
): Day {
  // A floor that has since been removed must not leave its screen empty.
  const floorId = schedule.floors.find(({ id }) => id === show.floorId)?.id;
  const { now, next } = nowAndNext(schedule, times, floorId);
  const firsts = schedule.floors.map(({ id }) =>
    next.find((item) => !isSession(item) && isOnFloor(item, id)),
  );
  return {
    schedule,
    rounds: agendaOf(schedule)
      .filter(isRound)
      .filter((item) => isOnFloor(item, floorId) || item.id === show.roundId),
    now,
    next: onlyNext ? next.filter((item) => firsts.includes(item)) : next,
  };
}
