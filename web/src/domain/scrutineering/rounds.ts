import type { Schemas } from '@/shared/api/types';
import type { Round } from './types';

export function joinRounds(schedule: Schemas['Schedule'], desk: Schemas['Desk']): Round[] {
  const events = new Map(schedule.events.map((event) => [event.id, event]));
  const deskRounds = new Map(desk.rounds.map((round) => [round.id, round]));
  return schedule.rounds.flatMap((round) => {
    const event = events.get(round.eventId);
    return event ? [{ ...round, event, desk: deskRounds.get(round.id) }] : [];
  });
}

export const titleOf = (round: Round) => `${round.event.name}, ${round.name}`;

/** Empty through scratches, as against still waiting for its couples. */
export const isAllScratched = ({ state, scratched }: Schemas['PublicRound']) =>
  state === 'empty' && scratched.length > 0;
