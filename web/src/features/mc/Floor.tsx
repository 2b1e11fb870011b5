import { CoupleNames } from '@/domain/competition/CoupleNames';
import { useEventCouples } from '@/domain/competition/couples';
import { dancing, isFinal, numbered, type Round } from '@/domain/competition/schedule';
import { count, dancesUnsaid } from '@/domain/competition/words';
import {
  type AgendaItem,
  firstOnEachFloor,
  floorName,
  isAllDanced,
  isRound,
  isSession,
  runningOrder,
} from '@/domain/floor/agenda';
import { heatsToAnnounce } from '@/domain/floor/recalls';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { duration, ItemTime, paceText, useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { Numbers } from './Numbers';
import styles from './script.module.css';

type Schedule = Schemas['Schedule'];

const LATER_SHOWN = 5;

export function Floor({ schedule }: { schedule: Schedule }) {
  const query = useTimes();
  const times = query.data;
  const [{ floor }, setFilters] = useFilters(['floor']);
  const floorId = schedule.floors.find(({ id }) => id === floor)?.id;
  if (!times) return <Awaiting query={query} />;
  const order = runningOrder(schedule, times, floorId);
  const { now } = order;
  const next = firstOnEachFloor(order);
  const later = order.toCome.filter((item) => !isSession(item) && !next.includes(item));
  const floorOf = (item: AgendaItem) => {
    const name = floorId ? undefined : floorName(schedule, item.floorId);
    return name && `${name} · `;
  };

  return (
    <>
      {schedule.floors.length > 1 && (
        <SelectField
          label="Floor"
          hideLabel
          value={floorId ?? ''}
          onChange={({ target }) => setFilters({ floor: target.value })}
        >
          <option value="">All floors</option>
          {schedule.floors.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {now.length + next.length === 0 && (
        <Empty title="Nothing to call">
          {isAllDanced(times)
            ? 'Every round has been danced.'
            : 'Rounds will appear here once they are scheduled and have couples.'}
        </Empty>
      )}
      <div className={styles.columns}>
        {now.length > 0 && (
          <section className={styles.stack} aria-label="Now">
            {now.map((item) => (
              <Call key={item.id} item={item} schedule={schedule} now />
            ))}
          </section>
        )}
        {next.length > 0 && (
          <section className={styles.stack} aria-label="Next">
            {next.map((item) => (
              <Call key={item.id} item={item} schedule={schedule} />
            ))}
          </section>
        )}
      </div>
      {later.length > 0 && (
        <section className={styles.stack} aria-label="After that">
          <h2 className={styles.label}>
            {['After that', paceText(times?.minutesAhead)].filter(Boolean).join(' · ')}
          </h2>
          <ol className={styles.rows}>
            {later.slice(0, LATER_SHOWN).map((item) => (
              <li key={item.id}>
                <span>{isRound(item) ? <RoundTitle {...item} /> : item.interval.title}</span>
                <span className={styles.aside}>
                  {floorOf(item)}
                  <ItemTime id={item.id} />
                </span>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

function Call({ item, schedule, now }: { item: AgendaItem; schedule: Schedule; now?: boolean }) {
  const counting = isRound(item) && item.round.state === 'marked';
  const when = counting ? 'Being counted' : now ? 'Now' : 'Next';
  return (
    <article className={classes(styles.cue, now && !counting && styles.current)}>
      <header>
        <p className={styles.label}>
          {[when, floorName(schedule, item.floorId)].filter(Boolean).join(' · ')}{' '}
          {!now && <ItemTime id={item.id} className={styles.time} />}
        </p>
        <h2 className={styles.title}>
          {isRound(item) ? <RoundTitle {...item} eventOnly /> : item.interval.title}
        </h2>
        <p className={styles.line}>
          {isRound(item)
            ? [item.round.name, dancesUnsaid(item.event)].filter(Boolean).join(' · ')
            : `About ${duration(item.interval.minutes)}`}
        </p>
      </header>
      {isRound(item) && !counting && <Couples round={item.round} />}
    </article>
  );
}

function Couples({ round }: { round: Round }) {
  const coupleOf = useEventCouples(round.eventId);
  const heats = heatsToAnnounce(round);
  if (heats.length === 0) return <p className={styles.aside}>Its couples are not known yet.</p>;
  if (isFinal(round) && heats.length === 1) {
    return (
      <ul className={classes(styles.heat, styles.finalists)} aria-label="Finalists">
        {heats[0]?.numbers.map((number, index) => (
          <li key={index}>
            <b>{number}</b>{' '}
            <span>
              <CoupleNames couple={coupleOf(number)} />
            </span>
          </li>
        ))}
      </ul>
    );
  }
  return (
    <>
      <p className={styles.aside}>
        {count(numbered(dancing(round)).length, 'couple')} in {count(heats.length, 'heat')}.
        {!isFinal(round) && round.recallSize && ` Judges, please recall ${round.recallSize}.`}
      </p>
      {heats.map(({ heat, numbers }) => (
        <div key={heat} className={styles.heat}>
          {round.heats.length > 1 && (
            <h3 className={styles.label}>
              Heat {heat} · {count(numbers.length, 'couple')}
            </h3>
          )}
          <Numbers numbers={numbers} label={`Heat ${heat}`} />
        </div>
      ))}
    </>
  );
}
