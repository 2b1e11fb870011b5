import type { Schemas } from '@/shared/api/types';

export type Event = Schemas['PublicEvent'];
export type Round = Schemas['PublicRound'];
type Schedule = Schemas['Schedule'];

/** A line of the programme. */
export interface Item {
  event: Event;
  round: Round;
}

export function itemsOf({ events, rounds }: Schedule): Item[] {
  const byId = new Map(events.map((event) => [event.id, event]));
  return rounds.flatMap((round) => {
    const event = byId.get(round.eventId);
    return event ? [{ event, round }] : [];
  });
}

/** An event's rounds in the order danced, the final last. */
export function roundsOf({ rounds }: Pick<Schedule, 'rounds'>, eventId: string): Round[] {
  return rounds
    .filter((round) => round.eventId === eventId)
    .sort((a, b) => b.roundNumber - a.roundNumber);
}

/** Links carry an event's key; its id and its name work too. */
export function findEvent({ events }: Schedule, reference = ''): Event | undefined {
  return (
    events.find(({ key, id }) => key === reference || id === reference) ??
    events.find(({ name }) => name.toLowerCase() === reference.toLowerCase())
  );
}

export const isFinal = (round: Round) => round.roundNumber === 0;
export const isToCome = ({ state }: Round) => state === 'initialized' || state === 'empty';

/** Started and not yet posted, so that it takes cards. */
export const isUnderWay = ({ state }: Pick<Round, 'state'>) =>
  state === 'running' || state === 'marked';

export const isDone = ({ state }: Pick<Round, 'state'>) =>
  state === 'posted' || state === 'skipped';

export const hasBegun = ({ rounds }: Pick<Schedule, 'rounds'>) =>
  rounds.some((round) => isUnderWay(round) || round.state === 'posted');

/** Has its couples, and is not yet posted. */
export const isOpen = ({ state }: Pick<Round, 'state'>) =>
  state === 'initialized' || isUnderWay({ state });

/** Stands in for a couple that has no number, or has left the round. */
export const NO_NUMBER = 9999;

export const numbered = (numbers: number[]) => numbers.filter((number) => number !== NO_NUMBER);

export function dancing({ heats, scratched }: Round): number[] {
  return heats.flat().filter((number) => !scratched.includes(number));
}

export function latestPostedFirst(a: Item, b: Item): number {
  const at = ({ round }: Item) => Date.parse(round.postedAt ?? '') || 0;
  return at(b) - at(a) || b.round.scheduleIndex - a.round.scheduleIndex;
}

/** Finals with at least one place announced. The awards need not follow the order of dancing. */
export function latestAnnouncedFirst<T extends Item>(items: T[]): T[] {
  const at = ({ round }: Item) => Date.parse(round.announcedAt ?? '') || 0;
  return items
    .filter(({ round }) => round.placings.length > 0)
    .sort((a, b) => at(b) - at(a) || latestPostedFirst(a, b));
}

export function roundPath({ event, round }: Item): string {
  return `/live/${encodeURIComponent(event.key)}/${round.roundNumber}`;
}

export function resultsPath(event: Pick<Event, 'key'>): string {
  return `/results/${encodeURIComponent(event.key)}`;
}

/** When any of an event's rounds was last corrected. */
export function lastCorrected(schedule: Schedule, eventId: string): string | undefined {
  return roundsOf(schedule, eventId)
    .flatMap(({ correctedAt }) => correctedAt ?? [])
    .sort((a, b) => Date.parse(a) - Date.parse(b))
    .at(-1);
}
