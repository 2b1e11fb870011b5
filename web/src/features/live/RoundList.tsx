import { memo, useState } from 'react';
import { Link } from 'react-router';
import { useFollowing } from '@/domain/competition/following';
import { useSettings } from '@/domain/competition/queries';
import { dancing, isToCome, type Item, roundPath } from '@/domain/competition/schedule';
import {
  type AgendaItem,
  floorName,
  type Interval,
  isWithoutCouples,
  timeOf,
} from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { useClock, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { classes } from '@/shared/ui/classes';
import { RoundBadge } from './RoundBadge';
import styles from './RoundList.module.css';
import { intervalFacts, roundFacts } from './wording';

interface Props {
  schedule: Schemas['Schedule'];
  items: AgendaItem[];
  /** A heading above has said which day it is. */
  dayKnown?: boolean;
}

export function RoundList({ schedule, items, dayKnown }: Props) {
  const { numbersIn } = useFollowing();
  const times = useTimes().data;
  const clock = useClock();
  const [chosen, setChosen] = useState<string>();
  const highlighting = useSettings()?.highlightOtherRoundsInEvent;
  const timed = items.some(({ id }) => timeOf(times, id)?.estimated);
  return (
    <ol className={classes(styles.list, timed && styles.timed)}>
      {items.map((item) => {
        const start = timeOf(times, item.id)?.estimated;
        const place = {
          time: start ? (dayKnown ? clock.time(start) : clock.when(start)) : undefined,
          floor: floorName(schedule, item.floorId),
        };
        return item.kind === 'interval' ? (
          <IntervalLine key={item.id} interval={item.interval} {...place} />
        ) : (
          <RoundLine
            key={item.id}
            event={item.event}
            round={item.round}
            {...place}
            withoutCouples={isWithoutCouples(times, item.id)}
            followed={numbersIn(item.event.id)}
            highlighted={item.event.id === chosen}
            onChoose={highlighting ? setChosen : undefined}
          />
        );
      })}
    </ol>
  );
}

interface Place {
  time: string | undefined;
  floor: string | undefined;
}

interface RoundProps extends Item, Place {
  withoutCouples: boolean;
  followed: readonly number[];
  highlighted: boolean;
  onChoose?: (eventId: string | undefined) => void;
}

// A change replaces one round and keeps the rest, so one line in 500 is drawn again.
const RoundLine = memo(function RoundLine(props: RoundProps) {
  const { event, round, time, floor, withoutCouples, followed, highlighted, onChoose } = props;
  const yours = isToCome(round) ? dancing(round).filter((n) => followed.includes(n)) : [];
  const choose = () => onChoose?.(event.id);
  const leave = () => onChoose?.(undefined);
  return (
    <li
      className={classes(
        styles.line,
        round.state === 'running' && styles.running,
        highlighted && styles.highlighted,
      )}
    >
      <Link
        to={roundPath({ event, round })}
        className={styles.row}
        onPointerEnter={choose}
        onPointerLeave={leave}
        onFocus={choose}
        onBlur={leave}
      >
        <span className={styles.time}>{time}</span>{' '}
        <span className={styles.text}>
          <strong>
            <RoundTitle round={round} event={event} eventOnly />
          </strong>{' '}
          <span className={styles.round}>{[round.name, floor].filter(Boolean).join(' · ')}</span>{' '}
          <span className={styles.facts}>{roundFacts(round)}</span>{' '}
          <span className={styles.state}>
            {yours.length > 0 ? (
              <Badge tone="good">
                {yours.length > 1 ? `${yours.length} of yours` : `No. ${yours[0]}`}
              </Badge>
            ) : (
              <RoundBadge round={round} withoutCouples={withoutCouples} />
            )}
          </span>
        </span>
      </Link>
    </li>
  );
});

function IntervalLine({ interval, time, floor }: Place & { interval: Interval }) {
  return (
    <li
      className={classes(styles.line, interval.kind === 'session' ? styles.session : styles.pause)}
    >
      <div className={styles.row}>
        <span className={styles.time}>{time}</span>{' '}
        <span className={styles.text}>
          <strong>{interval.title}</strong> <span>{intervalFacts(interval, floor)}</span>
        </span>
      </div>
    </li>
  );
}
