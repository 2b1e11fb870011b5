import { Link } from 'react-router';
import { isToCome, roundPath, roundsOf } from '@/domain/competition/schedule';
import { isAhead, isOver, isPending, stoppedAfterRecall } from '@/domain/competition/standing';
import { floorName, timeOf } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { heatText, type Line } from './days';
import styles from './MyDay.module.css';
import { Turn } from './Turn';
import { Verdict } from './Verdict';

interface Props {
  schedule: Schemas['Schedule'];
  line: Line;
  onDeck: string[];
  /** For a dancer who dances under several numbers. */
  withNumber: boolean;
}

export function StandingLine({ schedule, line, onDeck, withNumber }: Props) {
  const { event, couple, standing, round } = line;
  const ahead = isAhead(standing) && round;
  const times = useTimes().data;
  const facts = [
    round?.name ?? 'Not scheduled yet',
    round && !isOver(standing) && floorName(schedule, round.floorId),
    heatText(line),
    stoppedAfterRecall(standing) && 'Recalled',
    withNumber && couple.number !== null && `No. ${couple.number}`,
  ];
  const following = isPending(standing) ? roundsOf(schedule, event.id).find(isToCome) : undefined;
  const content = (
    <>
      <span>
        <strong>{round ? <RoundTitle round={round} event={event} eventOnly /> : event.name}</strong>{' '}
        <small>
          {facts.filter(Boolean).join(' · ')}
          {ahead && <Turn {...{ schedule, round }} />}
        </small>{' '}
        {following && timeOf(times, following.id)?.estimated && (
          <small>
            If recalled: {following.name} at <ItemTime id={following.id} />
          </small>
        )}
      </span>{' '}
      <span className={styles.verdict}>
        <Verdict standing={standing} /> {ahead && <ItemTime id={round.id} />}
      </span>
    </>
  );
  return (
    <li className={classes(ahead && onDeck.includes(round.id) && styles.onDeck)}>
      {round ? <Link to={roundPath({ event, round })}>{content}</Link> : <div>{content}</div>}
    </li>
  );
}
