import { ordinal } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import { nextPlace } from '../marking/marks';
import { numbersOf } from '../marking/words';
import type { JudgeRound, Marks } from '../types';
import styles from './tabs.module.css';

/** The ranking in order, to check at a glance before sending. */
export function Ranking({ round, marks }: { round: JudgeRound; marks: Marks }) {
  const numbers = numbersOf(marks, round);
  return (
    <ol aria-label="Your ranking" className={styles.pager}>
      {round.couples.map((_, index) => (
        <li
          key={index}
          className={classes(styles.tab, styles.place)}
          aria-current={index + 1 === nextPlace(marks)}
        >
          <small>{ordinal(index + 1)}</small> <b>{numbers[index] ?? '–'}</b>
        </li>
      ))}
    </ol>
  );
}
