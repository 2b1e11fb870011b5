import { type CSSProperties, useState } from 'react';
import { ordinal } from '@/domain/competition/words';
import type { WhyOut } from '../marking/marks';
import { gridShape, paginate, vacancies } from '../marking/seating';
import type { Couple, EntryId, JudgeRound, Marks } from '../types';
import styles from './Field.module.css';
import { HeatPager, pageName } from './HeatPager';
import { Ranking } from './Ranking';

interface Props {
  round: JudgeRound;
  out: WhyOut;
  seats: Couple[];
  marks: Marks;
  page: number;
  onPage: (page: number) => void;
  /** Left out when the card cannot be marked. */
  onTap?: (entryId: EntryId) => void;
}

/** The couples of one heat, and beneath them the way to the other heats or the ranking so far. */
export function Field({ round, out, seats, marks, page, onPage, onTap }: Props) {
  const shape = useShape(seats, round.isFinal);
  const pages = paginate(seats, shape);
  const index = Math.min(page, pages.length - 1);
  const shown = pages[index];
  const vacancy = vacancies(round.couples, out);
  const marked = new Set(marks);
  const isMarked = (seat: Couple) => marked.has(seat.entryId) && !vacancy(seat);

  return (
    <>
      <div
        role="group"
        aria-label={shown && pages.length > 1 ? pageName(shown) : 'Couples'}
        className={styles.grid}
        style={{ '--rows': shape.rows, '--columns': shape.columns } as CSSProperties}
      >
        {shown?.seats.map((seat) => {
          const { entryId, number } = seat;
          const gone = vacancy(seat);
          const place = marks.indexOf(entryId) + 1;
          return !gone ? (
            <button
              key={entryId}
              type="button"
              className={styles.couple}
              aria-pressed={place > 0}
              disabled={!onTap}
              onClick={() => onTap?.(entryId)}
            >
              <b data-digits={String(number).length}>{number}</b>
              {round.isFinal && (
                <>
                  {' '}
                  <small>{place > 0 && ordinal(place)}</small>
                </>
              )}
            </button>
          ) : (
            <p key={entryId} className={styles.gap}>
              <s>{number}</s> <small>{gone}</small>
            </p>
          );
        })}
      </div>
      {round.isFinal && pages.length === 1 ? (
        <Ranking round={round} marks={marks} />
      ) : (
        <HeatPager pages={pages} current={index} isMarked={isMarked} onPage={onPage} />
      )}
    </>
  );
}

/** Holds still when a couple joins a heat. A final has to be seen whole, so it makes room. */
function useShape(seats: Couple[], isFinal: boolean) {
  const basis = isFinal ? seats.length : new Set(seats.map(({ heat }) => heat)).size;
  const [held, setHeld] = useState(() => ({ basis, shape: gridShape(seats) }));
  if (held.basis !== basis) setHeld({ basis, shape: gridShape(seats) });
  return held.shape;
}
