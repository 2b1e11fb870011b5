import { stillRecalled } from '@/domain/competition/standing';
import { count } from '@/domain/competition/words';
import { timeOf } from '@/domain/floor/agenda';
import { recalledTo } from '@/domain/floor/recalls';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { useClock, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Empty, Notice } from '@/shared/ui/States';
import { useSettled } from '@/shared/ui/useSettled';
import { Numbers } from './Numbers';
import styles from './script.module.css';
import type { useRecalls } from './useRecalls';

type Props = { schedule: Schemas['Schedule'] } & ReturnType<typeof useRecalls>;

export function Recalls({ schedule, toRead, done, tick }: Props) {
  // The next card slides under the thumb, and must not be ticked unread.
  const settled = useSettled(done.length);
  const times = useTimes().data;
  const { when } = useClock();
  return (
    <>
      {toRead.length === 0 && (
        <Empty title="No recalls to read">Each one appears here as soon as it is posted.</Empty>
      )}
      {toRead.map((recall, index) => {
        const { event, round } = recall;
        const numbers = stillRecalled(schedule, round);
        const next = recalledTo(schedule, round);
        const due = next && timeOf(times, next.id)?.estimated;
        return (
          <article key={round.id} className={classes(styles.cue, index === 0 && styles.current)}>
            {recall.status === 'corrected' && (
              <Notice tone="warn">This recall was corrected after you read it.</Notice>
            )}
            <header>
              <h2 className={styles.title}>
                <RoundTitle round={round} event={event} eventOnly />
              </h2>
              <p className={styles.line}>
                {count(numbers.length, 'couple')} recalled to the {next?.name}
                {due && `, at about ${when(due)}`}:
              </p>
            </header>
            <Numbers numbers={numbers} label={`Recalled in ${event.name}`} />
            <Button
              size="large"
              variant={index === 0 ? 'primary' : 'secondary'}
              className={styles.action}
              disabled={!settled}
              onClick={() => tick(recall, true)}
            >
              Check off
            </Button>
          </article>
        );
      })}
      {done.length > 0 && (
        <section className={styles.stack} aria-label="Already read">
          <h2 className={styles.label}>Already read</h2>
          <ul className={styles.rows}>
            {done.map((recall) => (
              <li key={recall.round.id}>
                <span>
                  <RoundTitle round={recall.round} event={recall.event} />
                </span>
                <Button onClick={() => tick(recall, false)}>Read again</Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
