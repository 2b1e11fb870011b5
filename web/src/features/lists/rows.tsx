import { memo } from 'react';
import { Link } from 'react-router';
import { competitorPath, coupleSchools, type Partnership } from '@/domain/competition/couples';
import type { Event } from '@/domain/competition/schedule';
import { dancesUnsaid } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Breakable } from '@/shared/ui/Breakable';
import styles from './lists.module.css';

export const ROW_HEIGHT = 64;

export function EventHeading({ event, tally }: { event: Event; tally: string }) {
  const dances = dancesUnsaid(event);
  return (
    <div className={styles.heading}>
      <h2>
        <Breakable>{event.name}</Breakable>
      </h2>{' '}
      <span>{tally}</span> {dances && <small>{dances}</small>}
    </div>
  );
}

export function BackNumber({ number }: { number: number | null }) {
  return <b className={styles.number}>{number}</b>;
}

export function DancerLink({ dancer }: { dancer: Schemas['Dancer'] | null }) {
  if (!dancer) return <i className={styles.tba}>TBA</i>;
  // A walk-on is known by number alone, and has no page until they are named.
  if (!dancer.name.trim()) return <i className={styles.tba}>Name to come</i>;
  return (
    <Link className={styles.dancer} to={competitorPath(dancer.id)}>
      {dancer.name}
    </Link>
  );
}

export const CoupleRow = memo(function CoupleRow({ couple }: { couple: Partnership }) {
  return (
    <div className={styles.row}>
      <BackNumber number={couple.number} />{' '}
      <p className={styles.who}>
        <span>
          <DancerLink dancer={couple.lead} /> <span className={styles.and}>&amp;</span>{' '}
          <DancerLink dancer={couple.follow} />
        </span>{' '}
        <small>{coupleSchools(couple)}</small>
      </p>
    </div>
  );
});
