import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { Notice, OfflineNotice } from '@/shared/ui/States';
import { useBoard } from './plan/board';
import { eventsWithoutRounds } from './plan/events';
import styles from './ScheduleScreen.module.css';

const NEWS_MS = 15 * 60_000;

/** What the planner should know before trusting the list. */
export function Advice({ stale }: { stale: boolean }) {
  const { plan, schedule, competition } = useBoard();
  const [readUpTo, setReadUpTo] = useState(() => Date.now() - NEWS_MS);
  const [news, ...older] = plan.notices.filter(({ at }) => Date.parse(at) > readUpTo);
  const planned = schedule.rounds.length > 0;
  const [missing, ...more] = planned ? eventsWithoutRounds(schedule, plan) : [];

  return (
    <div className={styles.advice}>
      <OfflineNotice />
      {stale && (
        <Notice tone="warn">The plan could not be refreshed, so it may be out of date.</Notice>
      )}
      {news && (
        <Notice tone="warn">
          <span>
            <strong>Re-planned.</strong> {news.text}
            {older.length > 0 &&
              ` There ${older.length > 1 ? 'are' : 'is'} ${older.length} more under Re-plans.`}
          </span>
          <Button size="small" variant="quiet" onClick={() => setReadUpTo(Date.parse(news.at))}>
            Dismiss
          </Button>
        </Notice>
      )}
      {missing && (
        <Notice>
          {missing.name}
          {more.length > 0 ? ` and ${count(more.length, 'other event')} have` : ' has'} entries but
          no rounds yet.
        </Notice>
      )}
      {planned && !competition.settings.autoAssignTimes && (
        <Notice>
          Times are not assigned automatically, so dancers see only those that you pin. Building a
          timetable gives every round one.
        </Notice>
      )}
    </div>
  );
}
