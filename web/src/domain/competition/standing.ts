import type { Schemas } from '@/shared/api/types';
import type { Partnership } from './couples';
import { placeName } from './places';
import type { Round } from './schedule';

/** Where a couple stands in an event. The server decides it; this file finds it and words it. */
export type Standing = Schemas['Standing'];
type Kind = Standing['kind'];
type Schedule = Pick<Schemas['Schedule'], 'standings'>;

/** For a new event, whose standings may arrive just after it. */
const UNSCHEDULED: Standing = {
  kind: 'toDance',
  roundId: null,
  place: null,
  rank: null,
  tied: false,
};

const ofEvent = ({ standings }: Schedule, id: string) =>
  standings.find(({ eventId }) => eventId === id);

export function findStanding(
  schedule: Schedule,
  eventId: string,
  { number, lead, follow }: Pick<Partnership, 'number'> & Partial<Partnership>,
): Standing {
  const event = ofEvent(schedule, eventId);
  const group = event?.groups.find(({ numbers, dancerIds }) =>
    number === null
      ? dancerIds.some((id) => id === lead?.id || id === follow?.id)
      : numbers.includes(number),
  );
  return group?.standing ?? event?.others ?? UNSCHEDULED;
}

/** The couples who have this standing in this round. */
export function numbersWith(schedule: Schedule, round: Round, kind: Kind): number[] {
  return (ofEvent(schedule, round.eventId)?.groups ?? [])
    .filter(({ standing }) => standing.kind === kind && standing.roundId === round.id)
    .flatMap(({ numbers }) => numbers);
}

/** A round's recall as the hall is told it: without those who have been scratched since. */
export function stillRecalled(schedule: Schedule, round: Round): number[] {
  const withdrawn = numbersWith(schedule, round, 'withdrawn');
  return (round.recalled ?? []).filter((number) => !withdrawn.includes(number));
}

/** Its round has yet to start. */
export const isAhead = ({ kind }: Standing) => kind === 'toDance' || kind === 'recalled';

/** It has taken the floor, and waits to hear. */
export const isPending = ({ kind }: Standing) =>
  kind === 'onFloor' || kind === 'counting' || kind === 'awaitingAwards';

export const isOver = (standing: Standing) => !isAhead(standing) && !isPending(standing);

/** It was recalled from its round, and went no further. */
export const stoppedAfterRecall = ({ kind }: Standing) =>
  kind === 'withdrawn' || kind === 'leftOut';

const WORDS: Record<Kind, [alone: string, withRound: (round: string) => string]> = {
  toDance: ['To dance', (round) => `To dance the ${round}`],
  recalled: ['Recalled', (round) => `Recalled to the ${round}`],
  onFloor: ['On the floor', (round) => `On the floor in the ${round}`],
  counting: ['Being counted', (round) => `Being counted in the ${round}`],
  awaitingAwards: ['Awards to come', () => 'Awards to come'],
  placed: ['Placed', (round) => `Placed in the ${round}`],
  out: ['Not recalled', (round) => `Out in the ${round}`],
  withdrawn: ['Withdrew', (round) => `Recalled from the ${round}, but withdrew`],
  leftOut: ['Did not dance on', (round) => `Recalled from the ${round}, but did not dance on`],
  disqualified: ['Disqualified', (round) => `Disqualified in the ${round}`],
  didNotDance: ['Did not dance', () => 'Did not dance'],
};

/** 'Not recalled' beside its round's name; or, given that name, 'Out in the Semi-Final'. */
export function standingName(
  { kind, rank, tied }: Pick<Standing, 'kind'> & Partial<Standing>,
  round?: string | null,
): string {
  if (kind === 'placed' && rank) return placeName({ rank, tied });
  const [alone, withRound] = WORDS[kind];
  return round ? withRound(round) : alone;
}
