import { agendaOf, isAllDanced, isOnFloor, isRound, runningOrder } from '@/domain/floor/agenda';
import type { Schemas } from '@/shared/api/types';
import type { Show } from '../api';
import type { Day } from './slide';

/** The day as one screen sees it. */
export function dayFor(show: Show, schedule: Schemas['Schedule'], times: Schemas['Times']): Day {
  // A floor that has since been removed must not leave its screen empty.
  const floorId = schedule.floors.find(({ id }) => id === show.floorId)?.id;
  const everyRound = agendaOf(schedule).filter(isRound);
  return {
    ...runningOrder(schedule, times, floorId),
    schedule,
    everyRound,
    rounds: everyRound.filter((item) => isOnFloor(item, floorId) || item.id === show.roundId),
    allDanced: isAllDanced(times),
  };
}
