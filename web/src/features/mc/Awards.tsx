import { useEffect } from 'react';
import { type Item, itemsOf } from '@/domain/competition/schedule';
import { ItemTime } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useSettled } from '@/shared/ui/useSettled';
import { Announcement } from './Announcement';
import type { Final } from './api';
import styles from './Awards.module.css';
import script from './script.module.css';

type Award = Final & Item;

const STATES = {
  pending: <Badge>Pending</Badge>,
  held: <Badge tone="warn">Held</Badge>,
  ready: <Badge tone="accent">Ready</Badge>,
  announced: <Badge tone="good">Announced</Badge>,
};

export function Awards({ schedule, finals }: { schedule: Schemas['Schedule']; finals: Final[] }) {
  const [{ final: chosenId }, setFilters] = useFilters(['final']);
  const items = new Map(itemsOf(schedule).map((item) => [item.round.id, item]));
  const awards = finals.flatMap((final): Award[] => {
    const item = items.get(final.roundId);
    return item ? [{ ...final, ...item }] : [];
  });
  const ready = awards.filter(({ state }) => state === 'ready');
  const open = awards.find(({ roundId }) => roundId === chosenId) ?? ready[0];
  const others = ready.filter((award) => award !== open);
  const following =
    others.find((award) => open && awards.indexOf(award) > awards.indexOf(open)) ?? others[0];

  // Once on the page, an event stays there until the MC moves on, whatever else becomes ready.
  useEffect(() => {
    if (open && open.roundId !== chosenId) setFilters({ final: open.roundId });
  });

  const settled = useSettled(open?.roundId);
  const choose = ({ roundId }: Award) => setFilters({ final: roundId });

  if (awards.length === 0) {
    return <Empty title="No awards yet">Finals will appear here once the schedule is made.</Empty>;
  }
  const ceremonies = [...new Set(awards.map(({ ceremonyId }) => ceremonyId))];
  return (
    <div className={styles.awards}>
      {open ? (
        <Announcement
          key={open.roundId}
          final={open}
          settled={settled}
          nextEvent={following && { name: following.event.name, go: () => choose(following) }}
        />
      ) : awards.every(({ state }) => state === 'announced') ? (
        <Empty title="Every award has been announced">Choose an event to read it again.</Empty>
      ) : (
        <Empty title="Nothing to announce">An event is ready once its final is posted.</Empty>
      )}
      <nav className={script.stack} aria-label="Events">
        {ceremonies.map((id) => (
          <div key={id}>
            <h2 className={script.label}>
              {schedule.intervals.find((interval) => interval.id === id)?.title ??
                (ceremonies.length > 1 ? 'Other finals' : 'Finals')}{' '}
              {id && <ItemTime id={id} className={script.time} />}
            </h2>
            <ul className={styles.events}>
              {awards
                .filter(({ ceremonyId }) => ceremonyId === id)
                .map((award) => (
                  <li key={award.roundId}>
                    <button
                      type="button"
                      aria-current={award === open}
                      onClick={() => choose(award)}
                    >
                      <span>{award.event.name}</span> {STATES[award.state]}
                    </button>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </nav>
    </div>
  );
}
