import { CoupleNames } from '@/domain/competition/CoupleNames';
import { coupleSchools, useEventCouples } from '@/domain/competition/couples';
import { useFollowing } from '@/domain/competition/following';
import { dancing, isFinal, NO_NUMBER, type Round } from '@/domain/competition/schedule';
import {
  findStanding,
  isOver,
  numbersWith,
  standingName,
  stoppedAfterRecall,
} from '@/domain/competition/standing';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { classes } from '@/shared/ui/classes';
import { Section } from '@/shared/ui/Page';
import styles from './RoundScreen.module.css';

type Schedule = Schemas['Schedule'];

interface Group {
  title: string;
  numbers: number[];
  tone?: string;
}

/** Those who were scratched, under the words that their own pages use. */
function absentees(schedule: Schedule, round: Round, numbers: number[]): Group[] {
  const titleOf = (number: number) => {
    const standing = findStanding(schedule, round.eventId, { number });
    return isOver(standing) ? standingName(standing) : 'Scratched';
  };
  return [...new Set(numbers.map(titleOf))].map((title) => ({
    title,
    numbers: numbers.filter((number) => titleOf(number) === title),
    tone: styles.out,
  }));
}

/** Before the recall, couples are grouped by heat; after it, by whether they were recalled. */
function groupsOf(schedule: Schedule, round: Round): Group[] {
  const { recalled, scratched, placings } = round;
  const unplaced = (number: number) => !placings.some((placing) => placing.number === number);
  const disqualified = numbersWith(schedule, round, 'disqualified').filter(unplaced);
  const inGoodStanding = (number: number) => !disqualified.includes(number);
  const present = dancing(round).filter(inGoodStanding);
  const waiting = (number: number) => present.includes(number) && unplaced(number);
  const only = isFinal(round)
    ? round.placings.length > 0
      ? 'Still to be placed'
      : 'Finalists'
    : 'Couples';
  const groups =
    recalled && !isFinal(round)
      ? [
          { title: 'Recalled', numbers: recalled, tone: styles.recalled },
          {
            title: 'Not recalled',
            numbers: present.filter((number) => !recalled.includes(number)),
            tone: styles.out,
          },
        ]
      : round.heats.map((heat, index) => ({
          title: round.heats.length > 1 ? `Heat ${index + 1}` : only,
          numbers: heat.filter(waiting),
        }));
  return [
    ...groups,
    { title: 'Disqualified', numbers: disqualified, tone: styles.out },
    ...absentees(schedule, round, scratched.filter(inGoodStanding)),
  ].filter(({ numbers }) => numbers.length > 0);
}

export function Heats({ schedule, round }: { schedule: Schedule; round: Round }) {
  const coupleOf = useEventCouples(round.eventId);
  const mine = useFollowing().numbersIn(round.eventId);
  const sequel = (number: number) => {
    const standing = findStanding(schedule, round.eventId, { number });
    return (
      standing.roundId === round.id &&
      stoppedAfterRecall(standing) && <Badge>{standingName(standing)}</Badge>
    );
  };
  return groupsOf(schedule, round).map(({ title, numbers, tone }) => (
    <Section key={title} title={title} aside={count(numbers.length, 'couple')}>
      <ul className={classes(styles.couples, tone)}>
        {[...numbers]
          .sort((a, b) => a - b)
          .map((number, index) =>
            number === NO_NUMBER ? (
              <li key={index}>
                <b>–</b> <span>No number yet</span>
              </li>
            ) : (
              <li key={index}>
                <b>{mine.includes(number) ? <mark>{number}</mark> : number}</b>{' '}
                <span>
                  <CoupleNames couple={coupleOf(number)} />{' '}
                  <small>{coupleSchools(coupleOf(number))}</small> {sequel(number)}
                </span>
              </li>
            ),
          )}
      </ul>
    </Section>
  ));
}
