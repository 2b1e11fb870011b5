import { Link } from 'react-router';
import { Corrected } from '@/domain/competition/Corrected';
import { useFollowing } from '@/domain/competition/following';
import { type Item, roundPath } from '@/domain/competition/schedule';
import { stillRecalled } from '@/domain/competition/standing';
import { type Interval, timeOf } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { useClock, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import styles from './RoundCard.module.css';
import { intervalFacts, roundFacts } from './wording';

interface Props {
  schedule: Schemas['Schedule'];
  item: Item;
  floor?: string;
}

/** A round with its numbers: by heat while it is danced, and those recalled once it is posted. */
export function RoundCard({ schedule, item, floor }: Props) {
  const { event, round } = item;
  const mine = useFollowing().numbersIn(event.id);
  const { time } = useClock();
  const groups = round.recalled ? [stillRecalled(schedule, round)] : round.heats;
  const running = round.state === 'running';
  return (
    <article className={classes(styles.round, running && styles.running)}>
      <p className="eyebrow">
        {[
          floor,
          round.recalled ? `From the ${round.name}` : round.name,
          running && round.startedAt && `Since ${time(round.startedAt)}`,
          round.state === 'marked' && 'Being counted',
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <h3>
        <Link to={roundPath(item)}>
          <RoundTitle round={round} event={event} eventOnly />
        </Link>
      </h3>
      <p className={styles.facts}>
        {roundFacts(round)} <Corrected at={round.correctedAt} />
      </p>
      {groups.map((numbers, index) => (
        <div key={index} className={styles.heat}>
          {groups.length > 1 && <p className="eyebrow">Heat {index + 1}</p>}
          <ul className={styles.numbers}>
            {numbers
              .filter((number) => !round.scratched.includes(number))
              .sort((a, b) => a - b)
              .map((number, at) => (
                <li key={at}>
                  {mine.includes(number) ? <mark>{number}</mark> : <span>{number}</span>}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </article>
  );
}

/** A break or the awards, while it lasts. */
export function IntervalCard({ interval, floor }: { interval: Interval; floor?: string }) {
  const start = timeOf(useTimes().data, interval.id)?.estimated;
  const end = start && Date.parse(start) + interval.minutes * 60_000;
  const { time } = useClock();
  return (
    <article className={classes(styles.round, styles.running)}>
      <h3>{interval.title}</h3>
      <p className={styles.facts}>
        {intervalFacts(interval, floor)}
        {end && ` · from ${time(start)} to about ${time(end)}`}
      </p>
    </article>
  );
}
