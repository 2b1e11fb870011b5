import type { Round } from '@/domain/scrutineering/types';

export const ALL_ROUNDS = 'all';

const isReady = ({ state }: Round) => state === 'initialized' || state === 'running';

/** One round by its id, all that are ready to dance, or else the first of those. */
export function chosenRounds(rounds: Round[], choice: string): Round[] {
  if (choice === ALL_ROUNDS) return rounds.filter(isReady);
  return choice ? rounds.filter(({ id }) => id === choice) : rounds.filter(isReady).slice(0, 1);
}
