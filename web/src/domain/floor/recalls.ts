import { isFinal, isToCome, numbered, type Round, roundsOf } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';

type Schedule = Schemas['Schedule'];

/** The round that this one's recalled couples dance. */
export function recalledTo(schedule: Pick<Schedule, 'rounds'>, round: Round): Round | undefined {
  return roundsOf(schedule, round.eventId).find(
    ({ roundNumber, state }) => roundNumber < round.roundNumber && state !== 'skipped',
  );
}

/** Whether a round's recall is posted, and its couples have yet to dance again. */
export function isStandingRecall(schedule: Schedule, round: Round): boolean {
  if (round.state !== 'posted' || isFinal(round)) return false;
  const next = recalledTo(schedule, round);
  return next !== undefined && isToCome(next);
}

export interface Heat {
  heat: number;
  numbers: number[];
}

/** Each heat's numbers as they are called: ascending, without the scratched or any empty heat. */
export function heatsToCall({ heats, scratched }: Round): Heat[] {
  return heats
    .map((all, index) => ({
      heat: index + 1,
      numbers: all.filter((number) => !scratched.includes(number)).sort((a, b) => a - b),
    }))
    .filter(({ numbers }) => numbers.length > 0);
}

/** As the hall hears and sees them: a couple with no number yet cannot be called. */
export function heatsToAnnounce(round: Round): Heat[] {
  return heatsToCall(round)
    .map(({ heat, numbers }) => ({ heat, numbers: numbered(numbers) }))
    .filter(({ numbers }) => numbers.length > 0);
}
