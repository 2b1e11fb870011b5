import { isUnderWay } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import { seatPanel } from '@/domain/scrutineering/actions';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import { failureOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { classes } from '@/shared/ui/classes';
import type { Outcomes } from '@/shared/ui/useOutcome';
import { rereadLoads } from '../api';
import { type Seats, seatsOf } from '../rounds';
import styles from './panels.module.css';

export type SeatKind = keyof Seats;

interface Change {
  seats: Seats;
  was: Seats;
  /** Given for a round on the floor, where a stray tap changes whose cards count. */
  message?: string;
}

interface Props {
  round: Round;
  floor: string | undefined;
  judges: Judge[];
  kind: SeatKind;
  outcome: Outcomes;
}

export function PanelRow({ round, floor, judges, kind, outcome }: Props) {
  const title = titleOf(round);
  const begun = isUnderWay(round);
  const save = useWrite(({ seats, was }: Change) => seatPanel(round.id, seats, was), {
    queue: `panel ${round.id}`,
    refresh: rereadLoads,
    label: () => `Panel of ${title}`,
    onDone: (_, { seats, was, message }) => {
      const undo = () => Promise.resolve(save.run({ seats: was, was: seats }));
      if (message) outcome.report({ message, undo });
    },
    onFail: (error) => outcome.refuse(`${title}: ${failureOf(error)}`),
  });
  // A tap shows at once, until the live round has caught up with it.
  const ahead = save.busy || (save.answer?.version ?? 0) > (round.desk?.version ?? 0);
  const seats: Seats = ahead && save.input ? save.input.seats : seatsOf(round);
  const size = seats.judgeIds.length;

  function toggle(judge: Judge): void {
    const without = (ids: string[]) => ids.filter((id) => id !== judge.id);
    const next = { judgeIds: without(seats.judgeIds), traineeIds: without(seats.traineeIds) };
    if (!seats[kind].includes(judge.id)) next[kind].push(judge.id);
    const counts = next.judgeIds.includes(judge.id) ? 'count' : 'don’t count';
    const message = begun ? `${judge.name}’s cards ${counts} in ${title}.` : undefined;
    save.run({ seats: next, was: seats, message });
  }

  return (
    <tr>
      <th scope="row">
        <b>
          <RoundTitle round={round} event={round.event} eventOnly />
        </b>{' '}
        <span className={styles.facts}>
          {begun ? <em>On the floor</em> : <ItemTime id={round.id} />}{' '}
          <span>{[round.name, floor].filter(Boolean).join(' · ')}</span>{' '}
          <span className={classes(styles.size, size === 0 && styles.none)}>
            {size > 0 ? count(size, 'judge') : 'No panel'}
          </span>
        </span>
      </th>
      {judges.map((judge) => {
        const trainee = seats.traineeIds.includes(judge.id);
        const seated = trainee || seats.judgeIds.includes(judge.id);
        return (
          <td key={judge.id}>
            <button
              type="button"
              className={classes(styles.seat, trainee && styles.trainee)}
              aria-label={`${judge.name}, ${title}${trainee ? ': trainee' : ''}`}
              aria-pressed={seated}
              onClick={() => toggle(judge)}
            >
              {seated && (trainee ? 'trainee' : judge.letter)}
            </button>
          </td>
        );
      })}
    </tr>
  );
}
