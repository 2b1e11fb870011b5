import { useMutation } from '@tanstack/react-query';
import { isUnderWay } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import { seatPanel } from '@/domain/scrutineering/actions';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import { messageOf } from '@/shared/api/problem';
import { classes } from '@/shared/ui/classes';
import { rereadLoads } from '../api';
import { type Seats, seatsOf } from '../rounds';
import type { Outcomes } from '../types';
import styles from './panels.module.css';

export type SeatKind = keyof Seats;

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
  const { seats, save } = useSeats(round, (error) =>
    outcome.refuse(`${title}: ${messageOf(error)}`),
  );
  const size = seats.judgeIds.length;

  function toggle(judge: Judge): void {
    const without = (ids: string[]) => ids.filter((id) => id !== judge.id);
    const next = { judgeIds: without(seats.judgeIds), traineeIds: without(seats.traineeIds) };
    if (!seats[kind].includes(judge.id)) next[kind].push(judge.id);
    // On the floor a slip changes whose cards count, so it must not pass unseen.
    const announce = () =>
      outcome.report({
        message: `${judge.name}’s cards ${next.judgeIds.includes(judge.id) ? 'count' : 'don’t count'} in ${title}.`,
        undo: () => save.mutateAsync(seats),
      });
    save.mutate(next, { onSuccess: begun ? announce : undefined });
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

/** Taps show at once and are saved one after another; the desk takes over when it has caught up. */
function useSeats(round: Round, onError: (error: unknown) => void) {
  const save = useMutation({
    scope: { id: `panel ${round.id}` },
    mutationFn: ({ judgeIds, traineeIds }: Seats) => seatPanel(round.id, judgeIds, traineeIds),
    onSuccess: rereadLoads,
    onError,
  });
  const ahead =
    save.isPending || (save.isSuccess && save.data.version > (round.desk?.version ?? 0));
  return { seats: ahead ? save.variables : seatsOf(round), save };
}
