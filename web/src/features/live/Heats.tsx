import { CoupleNames } from '@/domain/competition/CoupleNames';
import { coupleSchools, useEventCouples } from '@/domain/competition/couples';
import { useFollowing } from '@/domain/competition/following';
import { dancing, isFinal, NO_NUMBER, type Round } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import { Section } from '@/shared/ui/Page';
import styles from './RoundScreen.module.css';

/** Before the recall, couples are grouped by heat; after it, by whether they were recalled. */
function groupsOf(round: Round): { title: string; numbers: number[]; tone?: string }[] {
  const { recalled, disqualified, scratched } = round;
  const present = dancing(round).filter((number) => !disqualified.includes(number));
  const waiting = (number: number) =>
    present.includes(number) && !round.placings.some((placing) => placing.number === number);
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
          { title: 'Disqualified', numbers: disqualified, tone: styles.out },
        ]
      : round.heats.map((heat, index) => ({
          title: round.heats.length > 1 ? `Heat ${index + 1}` : only,
          numbers: heat.filter(waiting),
        }));
  return [...groups, { title: 'Scratched', numbers: scratched, tone: styles.out }].filter(
    ({ numbers }) => numbers.length > 0,
  );
}

export function Heats({ round }: { round: Round }) {
  const coupleOf = useEventCouples(round.eventId);
  const mine = useFollowing().numbersIn(round.eventId);
  return groupsOf(round).map(({ title, numbers, tone }) => (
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
                  <small>{coupleSchools(coupleOf(number))}</small>
                </span>
              </li>
            ),
          )}
      </ul>
    </Section>
  ));
}
