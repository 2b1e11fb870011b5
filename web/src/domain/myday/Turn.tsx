import type { Round } from '@/domain/competition/schedule';
import { timeOf } from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { useTurn } from './deck';

/** Further off than this, the time says more than a count of rounds does. */
const COUNTED_WITHIN = 3;

interface Props {
  schedule: Schemas['Schedule'];
  round: Round;
}

/** " · After 2 rounds", to end a line of facts about a round still to come. */
export function Turn({ schedule, round }: Props) {
  const timed = timeOf(useTimes().data, round.id)?.estimated;
  const turn = useTurn(schedule, round);
  if (!turn || (timed && turn.place > COUNTED_WITHIN)) return null;
  return (
    <>
      {' '}
      · <b>{turn.text}</b>
    </>
  );
}
