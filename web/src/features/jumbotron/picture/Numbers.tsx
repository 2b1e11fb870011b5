import type { CSSProperties, ReactNode } from 'react';
import { floorName, type RoundItem } from '@/domain/floor/agenda';
import { recalledTo } from '@/domain/floor/recalls';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import type { Day, SlideOf } from '../slides/slide';
import { Fit } from './Fit';
import styles from './Numbers.module.css';
import text from './text.module.css';

/** Cells as wide as the longest number, so that the columns line up. */
export function NumberGrid({ numbers, label }: { numbers: number[]; label: string }) {
  const digits = String(Math.max(...numbers)).length;
  return (
    <ul className={text.numbers} style={{ '--digits': digits } as CSSProperties} aria-label={label}>
      {numbers.map((number, index) => (
        <li key={index}>{number}</li>
      ))}
    </ul>
  );
}

function Heading({ item, children }: { item: RoundItem; children: ReactNode }) {
  return (
    <header className={styles.heading}>
      <h2 className={text.title}>
        <RoundTitle round={item.round} event={item.event} eventOnly />
      </h2>
      <p className={text.kicker}>{children}</p>
    </header>
  );
}

export function Recalls({ slide, day }: { slide: SlideOf<'recalls'>; day: Day }) {
  return (
    <Fit largest={26} className={styles.rounds}>
      {slide.recalls.map(({ item, numbers, part, parts }) => {
        const next = recalledTo(day.schedule, item.round);
        return (
          <article key={`${item.id}.${part}`}>
            <Heading item={item}>
              <span>Recalled{next && ` to the ${next.name}`}</span>{' '}
              {parts > 1 && (
                <span>
                  Page {part} of {parts}
                </span>
              )}
            </Heading>
            <NumberGrid numbers={numbers} label={`Recalled in ${item.event.name}`} />
          </article>
        );
      })}
    </Fit>
  );
}

export function Heats({ slide: { item, heats }, day }: { slide: SlideOf<'heats'>; day: Day }) {
  const floor = floorName(day.schedule, item.floorId);
  const several = item.round.heats.length > 1;
  return (
    <Fit largest={22}>
      <Heading item={item}>
        <span>{item.round.name}</span> {floor && <span>{floor}</span>}{' '}
        {item.round.state === 'running' && <span>On the floor</span>}
        {day.next.some(({ id }) => id === item.id) && (
          <span>
            Coming up <ItemTime id={item.id} />
          </span>
        )}
      </Heading>
      {heats.map(({ heat, numbers }) => (
        <div key={heat} className={styles.heat}>
          {several && (
            <h3>
              <small>Heat</small> {heat}
            </h3>
          )}
          <NumberGrid numbers={numbers} label={`Heat ${heat}`} />
        </div>
      ))}
    </Fit>
  );
}
