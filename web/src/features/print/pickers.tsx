import type { PostedEvent } from '@/domain/scrutineering/results';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import { SelectField } from '@/shared/ui/Field';
import type { Choosing } from './choice';
import { ALL_ROUNDS } from './rounds';

export function RoundPicker({ rounds, choice, choose }: Choosing & { rounds: Round[] }) {
  return (
    <SelectField
      label="Round"
      value={choice.round}
      onChange={({ target }) => choose({ round: target.value })}
    >
      <option value="">On the floor, or next</option>
      <option value={ALL_ROUNDS}>All that are ready to dance</option>
      {rounds
        .filter(({ state }) => state !== 'skipped')
        .map((round) => (
          <option key={round.id} value={round.id}>
            {titleOf(round)}
          </option>
        ))}
    </SelectField>
  );
}

export function JudgePicker({ judges, choice, choose }: Choosing & { judges: Judge[] }) {
  return (
    <SelectField
      label="Judge"
      value={choice.judge}
      onChange={({ target }) => choose({ judge: target.value })}
    >
      <option value="">Every judge</option>
      {judges.map(({ id, letter, name }) => (
        <option key={id} value={id}>
          {letter}: {name}
        </option>
      ))}
    </SelectField>
  );
}

export const chosenJudges = <T extends Judge>(judges: T[], choice: string) =>
  judges.filter(({ id }) => !choice || id === choice);

const RELEASED = '*';

export function EventPicker({ events, choice, choose }: Choosing & { events: PostedEvent[] }) {
  return (
    <SelectField
      label="Event"
      value={choice.event}
      onChange={({ target }) => choose({ event: target.value })}
    >
      <option value="">All with a posted final</option>
      <option value={RELEASED}>All that are released</option>
      {events.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

export const chosenEvents = (events: PostedEvent[], choice: string) =>
  events.filter(({ key, released }) =>
    choice === RELEASED ? released : !choice || key === choice,
  );
