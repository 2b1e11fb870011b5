import { classes } from '@/shared/ui/classes';
import { CoupleNames } from './CoupleNames';
import { coupleSchools, useEventCouples } from './couples';
import { useFollowing } from './following';
import styles from './Placings.module.css';
import { PlaceName } from './PlaceName';
import type { Place } from './places';
import { count } from './words';

export interface PlacedCouple extends Place {
  number: number;
  reason?: string;
}

interface Props {
  eventId: string;
  label: string;
  couples: PlacedCouple[];
  /** 'brief' leaves out the schools; 'dense' is for the long tail of an event. */
  size: 'brief' | 'dense' | 'full';
  /** How many places are still to be announced. */
  awaited?: number;
}

export function PlaceList({ eventId, label, couples, size, awaited = 0 }: Props) {
  const coupleOf = useEventCouples(eventId);
  const mine = useFollowing().numbersIn(eventId);
  return (
    <ol className={classes(styles.placings, styles[size])} aria-label={label}>
      {awaited > 0 && (
        <li className={styles.awaited}>{count(awaited, 'place')} still to be announced</li>
      )}
      {couples.map((couple, index) => {
        const { number, rank, tied, disqualified, reason } = couple;
        return (
          <li
            key={index}
            className={classes(
              disqualified ? styles.disqualified : rank === 1 && styles.winner,
              tied && !disqualified && styles.tied,
              mine.includes(number) && styles.mine,
            )}
          >
            <span className={styles.place}>
              <PlaceName place={couple} />
            </span>{' '}
            <span className={styles.names}>
              <CoupleNames couple={coupleOf(number)} />{' '}
              {size !== 'brief' && <small>{coupleSchools(coupleOf(number))}</small>}
              {reason && <small className={styles.reason}> {reason}</small>}
            </span>{' '}
            <span className={styles.number}>{number}</span>
          </li>
        );
      })}
    </ol>
  );
}
