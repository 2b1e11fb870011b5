import { Link } from 'react-router';
import { CoupleNames } from '@/domain/competition/CoupleNames';
import { isToCome, roundPath } from '@/domain/competition/schedule';
import { isPending } from '@/domain/competition/standing';
import { floorName } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { type Group, heatText } from './days';
import { useRoundsOnDeck } from './deck';
import styles from './TeamRounds.module.css';
import { Turn } from './Turn';
import { Verdict } from './Verdict';

interface Props {
  schedule: Schemas['Schedule'];
  groups: Group[];
}

/** Many couples' day, round by round. That a round is being danced or counted is said once. */
export function TeamRounds({ schedule, groups }: Props) {
  const onDeck = useRoundsOnDeck();
  return groups.map(({ key, event, round, lines }) => (
    <article key={key} className={classes(styles.round, onDeck.includes(key) && styles.onDeck)}>
      <header>
        <div>
          <h3>
            {round ? (
              <Link to={roundPath({ event, round })}>
                <RoundTitle round={round} event={event} eventOnly />
              </Link>
            ) : (
              event.name
            )}
          </h3>{' '}
          <p>
            {round
              ? [round.name, floorName(schedule, round.floorId)].filter(Boolean).join(' · ')
              : 'Not scheduled yet'}
            {round && isToCome(round) && <Turn {...{ schedule, round }} />}
          </p>
        </div>{' '}
        {round && isToCome(round) && <ItemTime id={round.id} />}
        {lines[0] && isPending(lines[0].standing) && <Verdict standing={lines[0].standing} />}
      </header>{' '}
      <ul className={styles.couples}>
        {lines.map((line) => (
          <li key={line.key}>
            <b>{line.couple.number}</b>{' '}
            <span>
              <CoupleNames couple={line.couple} />
            </span>{' '}
            <span className={styles.verdict}>
              {!isPending(line.standing) && <Verdict standing={line.standing} />} {heatText(line)}
            </span>
          </li>
        ))}
      </ul>
    </article>
  ));
}
