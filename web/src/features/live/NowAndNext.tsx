import type { ReactNode } from 'react';
import { useSettings } from '@/domain/competition/queries';
import { isFinal, type Item, itemsOf, latestPostedFirst } from '@/domain/competition/schedule';
import { floorName, isRound, runningOrder, soonest, timeOf } from '@/domain/floor/agenda';
import { useClock, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { useNow } from '@/shared/time/useNow';
import { Section } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { JustAnnounced } from './JustAnnounced';
import styles from './NowAndNext.module.css';
import { Pace } from './Pace';
import { IntervalCard, RoundCard } from './RoundCard';
import { RoundList } from './RoundList';

type Schedule = Schemas['Schedule'];

const RECALLS_SHOWN = 3;

interface Props {
  schedule: Schedule;
  /** For the front page: leaves out the recalls and the awards. */
  brief?: boolean;
  /** A link to the rest of the schedule. */
  more?: ReactNode;
  /** Comes first on a phone, and beside the floor on a laptop. */
  children: ReactNode;
}

export function NowAndNext({ schedule, brief, more, children }: Props) {
  const query = useTimes();
  const times = query.data;
  const order = runningOrder(schedule, times);
  const { now } = order;
  const coming = soonest(order.toCome, order, brief ? 3 : 5);
  const instant = useNow();
  const { day } = useClock();
  const due = Date.parse(timeOf(times, coming[0]?.id ?? '')?.estimated ?? '');
  const laterDay = due > instant && day(due) !== day(instant) ? day(due) : undefined;
  const scheduleHidden = useSettings()?.hideLiveSchedule ?? true;
  const recalls = brief ? [] : freshRecalls(schedule);
  const card = (item: Item) => (
    <RoundCard
      key={item.round.id}
      {...{ schedule, item }}
      floor={floorName(schedule, item.round.floorId)}
    />
  );

  return (
    <div className={styles.columns}>
      <div className={styles.mine}>{children}</div>
      <div className={styles.floor}>
        <Section title="On the floor">
          {order.next.some(isRound) && <Pace />}
          {now.map((item) =>
            isRound(item) ? (
              card(item)
            ) : (
              <IntervalCard
                key={item.id}
                interval={item.interval}
                floor={floorName(schedule, item.floorId)}
              />
            ),
          )}
          {!times && <Awaiting query={query} />}
          {times && now.length === 0 && (
            <p className={styles.quiet}>{quietFloor(schedule, times.agenda.phase, laterDay)}</p>
          )}
        </Section>
        {!brief && <JustAnnounced schedule={schedule} />}
        {recalls.length > 0 && <Section title="Just recalled">{recalls.map(card)}</Section>}
      </div>
      {coming.length > 0 && (
        <div className={styles.next}>
          <Section title="Up next" aside={!scheduleHidden && more}>
            <RoundList schedule={schedule} items={coming} />
          </Section>
        </div>
      )}
    </div>
  );
}

/** A recall is news until the round that it filled has been posted in turn. */
function freshRecalls(schedule: Schedule): Item[] {
  return itemsOf(schedule)
    .filter(({ round }) => round.recalled && !isFinal(round))
    .sort(latestPostedFirst)
    .slice(0, RECALLS_SHOWN)
    .filter(
      ({ round }) =>
        !schedule.rounds.some(
          (later) =>
            later.eventId === round.eventId &&
            later.roundNumber < round.roundNumber &&
            later.state === 'posted',
        ),
    );
}

/** `laterDay` is when the floor is next used, unless that is today. */
function quietFloor({ rounds }: Schedule, phase: Schemas['DayPhase'], laterDay?: string): string {
  if (rounds.length === 0) return 'The schedule isn’t out yet. It will appear here by itself.';
  switch (phase) {
    case 'notBegun':
      return `Dancing hasn’t begun yet.${laterDay ? ` It starts on ${laterDay}.` : ''}`;
    case 'live':
      return 'The floor is clear between rounds.';
    case 'paused':
      return laterDay ? `Dancing resumes on ${laterDay}.` : 'Dancing resumes later today.';
    case 'awards':
    case 'over':
      return 'Every round has been danced.';
  }
}
