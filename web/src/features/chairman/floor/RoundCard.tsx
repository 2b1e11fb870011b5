import { Link } from 'react-router';
import { dancing, isFinal, isUnderWay } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import { isAllScratched, titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import type { Outcomes } from '@/shared/ui/useOutcome';
import styles from './floor.module.css';
import { RecallSize, Suggestion } from './Recall';

interface Props {
  round: Round;
  floor: string | undefined;
  judges: Judge[];
  outcome: Outcomes;
}

export function RoundCard({ round, floor, judges, outcome }: Props) {
  const { desk, state, heats } = round;
  const begun = isUnderWay(round);
  const facts = [
    floor,
    isAllScratched(round)
      ? 'Every couple scratched'
      : state === 'empty'
        ? 'No couples yet'
        : count(dancing(round).length, 'couple'),
    heats.length > 1 && `${heats.length} heats`,
    state === 'marked' && 'Every card is in',
  ];

  const seat = (trainee: boolean, { judgeId, cardsIn }: Schemas['JudgeProgress']) => {
    const judge = judges.find(({ id }) => id === judgeId);
    const done = begun && cardsIn >= (desk?.cardsEach ?? 0);
    return (
      <span
        key={judgeId}
        title={judge?.name}
        className={classes(styles.seat, done && styles.done, trainee && styles.trainee)}
      >
        <b>{judge?.letter}</b>
        {trainee && ' trainee'}
        {begun && (done ? ' in' : ` ${cardsIn} of ${desk?.cardsEach}`)}{' '}
      </span>
    );
  };

  return (
    <li aria-label={titleOf(round)} className={styles.round}>
      <div className={styles.about}>
        <h3>
          <RoundTitle round={round} event={round.event} />
        </h3>
        <p className={styles.facts}>
          {!begun && <ItemTime id={round.id} />} {facts.filter(Boolean).join(' · ')}
          {begun && (
            <>
              {' · '}
              <Link to={`/admin/scrutineer?round=${round.id}`}>Marks and rulings</Link>
            </>
          )}
        </p>
        <p className={styles.seats}>
          {desk?.panel.map((judge) => seat(false, judge))}
          {desk?.trainees.map((judge) => seat(true, judge))}
          {!desk?.panel.length && <Link to="/admin/chairman?view=panels">No panel yet</Link>}
        </p>
      </div>
      {!isFinal(round) && <RecallSize round={round} outcome={outcome} />}
      {desk?.suggestedRecall != null && (
        <Suggestion round={round} size={desk.suggestedRecall} outcome={outcome} />
      )}
    </li>
  );
}
