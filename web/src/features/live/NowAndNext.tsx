import type { ReactNode } from 'react';
import { useSettings } from '@/domain/competition/queries';
import {
  allDanced,
  isFinal,
  isToCome,
  type Item,
  itemsOf,
  latestPostedFirst,
} from '@/domain/competition/schedule';
import {
  type AgendaItem,
  floorName,
  isOnFloor,
  isRound,
  isSession,
  nowAndNext,
  timeOf,
} from '@/domain/floor/agenda';
import { useClock, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { useNow } from '@/shared/time/useNow';
import { Section } from '@/shared/ui/Page';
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
  const times = useTimes().data;
  const instant = useNow();
  const { now, next } = nowAndNext(schedule, times, null, instant);
  const { day } = useClock();
  const due = Date.parse(timeOf(times, next[0]?.id ?? '')?.estimated ?? '');
  const laterDay = due > instant && day(due) !== day(instant) ? day(due) : undefined;
  const scheduleHidden = useSettings()?.hideLiveSchedule ?? true;
  const coming = scheduleHidden ? firstOnEachFloor(schedule, next) : next.slice(0, brief ? 3 : 5);
  const recalls = brief ? [] : freshRecalls(schedule);
  const card = (item: Item) => (
    <RoundCard key={item.round.id} item={item} floor={floorName(schedule, item.round.floorId)} />
  );

  return (
    <div className={styles.columns}>
      <div className={styles.mine}>{children}</div>
      <div className={styles.floor}>
        <Section title="On the floor">
          {schedule.rounds.some(isToCome) && <Pace />}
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
          {now.length === 0 && <p className={styles.quiet}>{quietFloor(schedule, laterDay)}</p>}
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

function firstOnEachFloor({ floors }: Schedule, next: AgendaItem[]): AgendaItem[] {
  const firsts = floors.map(({ id }) =>
    next.find((item) => !isSession(item) && isOnFloor(item, id)),
  );
  return next.filter((item) => firsts.includes(item));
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
function quietFloor({ rounds }: Schedule, laterDay: string | undefined): string {
  if (rounds.length === 0) return 'The schedule isn’t out yet. It will appear here by itself.';
  if (allDanced({ rounds })) return 'Every round has been danced.';
  if (rounds.some(({ state }) => state === 'posted')) {
    return laterDay ? `Dancing resumes on ${laterDay}.` : 'The floor is clear between rounds.';
  }
  return `Dancing hasn’t begun yet.${laterDay ? ` It starts on ${laterDay}.` : ''}`;
}
