import { Fragment, useDeferredValue, useMemo } from 'react';
import { useFollowing } from '@/domain/competition/following';
import { matchesLevel } from '@/domain/competition/levelFilter';
import { isDone, isToCome } from '@/domain/competition/schedule';
import { count, danceList } from '@/domain/competition/words';
import {
  type AgendaItem,
  agendaOf,
  isOnFloor,
  isRound,
  isWithoutCouples,
  timeOf,
} from '@/domain/floor/agenda';
import { useClock, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { byDay } from './days';
import { RoundList } from './RoundList';
import { FILTERS, NO_FILTERS, ScheduleFilters } from './ScheduleFilters';
import styles from './WholeSchedule.module.css';

interface Props {
  schedule: Schemas['Schedule'];
  /** The organisers don't publish what is to come. */
  begunOnly: boolean;
}

export function WholeSchedule({ schedule, begunOnly }: Props) {
  const [filters, change] = useFilters(FILTERS);
  const { byEvent } = useFollowing();
  const times = useTimes().data;
  const clock = useClock();
  const { level, style, show, floor } = filters;
  const q = useDeferredValue(filters.q);

  const days = useMemo(() => {
    const agenda = agendaOf(schedule).filter(
      (item) => !begunOnly || (isRound(item) && !isToCome(item.round)),
    );
    return byDay(agenda, ({ id }) => {
      const start = timeOf(times, id)?.estimated;
      return start ? clock.day(start) : undefined;
    });
  }, [schedule, begunOnly, times, clock]);

  const matches = matcher(q);
  const wanted = (item: AgendaItem) => {
    const over = isRound(item)
      ? isDone(item.round) || isWithoutCouples(times, item.id)
      : timeOf(times, item.id)?.over;
    if (!isOnFloor(item, floor) || show === (over ? 'coming' : 'danced')) return false;
    if (!isRound(item)) return !level && !style && matches(fold(item.interval.title));
    const { event, round } = item;
    return (
      (show !== 'mine' || byEvent.has(event.id)) &&
      matchesLevel(level, event.level) &&
      (!style || event.style === style) &&
      (!q || matches(fold(`${event.name} ${danceList(event)} ${round.name}`)))
    );
  };
  const shown = days
    .map(({ name, items }) => ({ name, items: items.filter(wanted) }))
    .filter(({ items }) => items.length > 0);
  const rounds = shown.flatMap(({ items }) => items).filter(isRound).length;

  if (days.length === 0) return null;
  return (
    <Section
      title={begunOnly ? 'So far' : 'Schedule'}
      aside={<span role="status">{count(rounds, 'round')}</span>}
    >
      <ScheduleFilters {...{ schedule, filters, change, begunOnly }} />
      {/* Keeps its height, or narrowing the list would pull the page from under the reader. */}
      <div className={styles.list}>
        {shown.map(({ name, items }) => (
          <Fragment key={name}>
            {name && <h3 className={styles.day}>{name}</h3>}
            <RoundList schedule={schedule} items={items} dayKnown />
          </Fragment>
        ))}
        {shown.length === 0 && (
          <Empty
            as="h3"
            title="No rounds match"
            action={<Button onClick={() => change(NO_FILTERS)}>Clear the filters</Button>}
          />
        )}
      </div>
    </Section>
  );
}
