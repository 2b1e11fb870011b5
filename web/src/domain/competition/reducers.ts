import type { Schemas } from '@/shared/api/types';

type Change = Schemas['Change'];
type Schedule = Schemas['Schedule'];

export function reduceCompetition(competition: Schemas['Competition'], change: Change) {
  return change.type === 'competition' ? change.competition : competition;
}

export function reduceSchedule(schedule: Schedule, change: Change): Schedule {
  const { events, rounds } = schedule;
  switch (change.type) {
    case 'round':
      return { ...schedule, rounds: inOrder(upsert(rounds, change.round)) };
    case 'event': {
      const others = without(rounds, change.event.id);
      return {
        ...schedule,
        events: upsert(events, change.event),
        rounds: inOrder([...others, ...change.rounds]),
      };
    }
    case 'standings':
      return {
        ...schedule,
        standings: [...without(schedule.standings, change.standings.eventId), change.standings],
      };
    case 'eventRemoved':
      return {
        ...schedule,
        events: events.filter((event) => event.id !== change.eventId),
        rounds: without(rounds, change.eventId),
        standings: without(schedule.standings, change.eventId),
      };
    case 'order': {
      const places = new Map(change.rounds.map((place) => [place.id, place]));
      return {
        ...schedule,
        floors: change.floors,
        intervals: change.intervals,
        rounds: inOrder(rounds.map((round) => ({ ...round, ...places.get(round.id) }))),
      };
    }
    default:
      return schedule;
  }
}

export function reduceCouples(couples: Schemas['Couples'], change: Change) {
  return change.type === 'couples' || change.type === 'eventRemoved' ? 'refetch' : couples;
}

export function reduceTimes(times: Schemas['Times'], change: Change) {
  if (change.type === 'agenda') return { ...times, agenda: change.agenda };
  return change.type === 'times' ? 'refetch' : times;
}

function upsert<T extends { id: string }>(items: T[], item: T): T[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.map((old, at) => (at === index ? item : old));
}

function without<T extends { eventId: string }>(items: T[], eventId: string): T[] {
  return items.filter((item) => item.eventId !== eventId);
}

function inOrder(rounds: Schedule['rounds']): Schedule['rounds'] {
  return rounds.sort((a, b) => a.scheduleIndex - b.scheduleIndex);
}
