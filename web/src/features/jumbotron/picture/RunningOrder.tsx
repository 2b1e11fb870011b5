import { dancesUnsaid } from '@/domain/competition/words';
import { type AgendaItem, firstOnEachFloor, floorName, isRound } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import type { Day, SlideOf } from '../slides/slide';
import { Fit } from './Fit';
import styles from './RunningOrder.module.css';
import text from './text.module.css';

function Title({ item, eventOnly }: { item: AgendaItem; eventOnly?: boolean }) {
  if (!isRound(item)) return item.interval.title;
  return <RoundTitle round={item.round} event={item.event} eventOnly={eventOnly} />;
}

const isDanced = (item: AgendaItem) => isRound(item) && item.round.state === 'marked';
const inBrief = (item: AgendaItem) => (isDanced(item) ? 'Danced' : 'Now');

function Rows({ items, day, label }: { items: AgendaItem[]; day: Day; label: string }) {
  return (
    <ol className={styles.rows} aria-label={label}>
      {items.map((item) => {
        const floor = floorName(day.schedule, item.floorId);
        return (
          <li key={item.id} className={isRound(item) ? undefined : styles.interval}>
            <b>{day.now.includes(item) ? inBrief(item) : <ItemTime id={item.id} />}</b>{' '}
            <span>
              <Title item={item} eventOnly />
            </span>{' '}
            <small>{[isRound(item) && item.round.name, floor].filter(Boolean).join(' · ')}</small>
          </li>
        );
      })}
    </ol>
  );
}

function standing(item: AgendaItem): string {
  if (!isRound(item)) return 'Now';
  return isDanced(item) ? 'Just danced' : 'On the floor';
}

export function NowNext({ slide: { now, next }, day }: { slide: SlideOf<'nowNext'>; day: Day }) {
  return (
    <Fit largest={8} className={styles.nowNext}>
      {now.map((item) => (
        <article key={item.id} className={styles.now}>
          <p className={text.kicker}>
            {[standing(item), floorName(day.schedule, item.floorId)].filter(Boolean).join(' · ')}
          </p>
          <h2>
            <Title item={item} eventOnly />
          </h2>
          {isRound(item) && (
            <p className={styles.round}>
              {[item.round.name, dancesUnsaid(item.event)].filter(Boolean).join(' · ')}
            </p>
          )}
        </article>
      ))}
      {next.length > 0 && (
        <div>
          <h2 className={text.kicker}>Next</h2>
          <Rows items={next} day={day} label="Next" />
        </div>
      )}
    </Fit>
  );
}

export function Schedule({ slide, day }: { slide: SlideOf<'schedule'>; day: Day }) {
  return (
    <Fit largest={8}>
      <h2 className={text.kicker}>Schedule</h2>
      <Rows items={slide.items} day={day} label="Schedule" />
    </Fit>
  );
}

/** Now and next in small, for while recalls have the screen. */
export function Strip({ day }: { day: Day }) {
  const next = firstOnEachFloor(day);
  const items = [...day.now, ...next];
  if (items.length === 0) return null;
  return (
    <aside className={styles.strip} aria-label="Now and next">
      <Fit largest={4} className={styles.brief}>
        {items.map((item) => (
          <p key={item.id}>
            <b>{next.includes(item) ? 'Next' : inBrief(item)}</b> <Title item={item} />
          </p>
        ))}
      </Fit>
    </aside>
  );
}
