import type { Round } from '@/domain/competition/schedule';
import { timeOf } from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { roundsAhead, turnText } from './deck';

/** Further off than this, the time says more than a count of rounds does. */
const COUNTED_WITHIN = 3;

interface Props {
  schedule: Schemas['Schedule'];
  round: Round;
  onDeck: string[];
}

/** " · After 2 rounds", to end a line of facts about a round still to come. */
export function Turn({ schedule, round, onDeck }: Props) {
  const timed = timeOf(useTimes().data, round.id)?.estimated;
  if (timed && roundsAhead(schedule, round) > COUNTED_WITHIN) return null;
  return (
    <>
      {' '}
      · <b>{turnText(schedule, round, onDeck)}</b>
    </>
  );
}
