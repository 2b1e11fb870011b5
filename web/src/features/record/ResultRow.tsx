import { Fragment, type ReactNode } from 'react';
import { placeName } from '@/domain/competition/places';
import { Breakable } from '@/shared/ui/Breakable';
import { classes } from '@/shared/ui/classes';
import type { Result } from './api';
import { madeFinal, won } from './career';
import styles from './record.module.css';
import { placeOf } from './words';

interface Props {
  result: Result;
  /** Small print under the event; what is empty is left out. */
  notes: (string | false | null)[];
  children?: ReactNode;
}

/** A placing, which leads to its event's marks where we have them. */
export function ResultRow({ result, notes, children }: Props) {
  const { event, url } = result;
  const name = <Breakable>{event}</Breakable>;
  const place = placeOf(result);
  // The medal has room for a figure only.
  const inFull = (result.disqualified || place.tied) && placeName(place);
  return (
    <li className={styles.row}>
      <span
        className={classes(
          styles.place,
          madeFinal(result) && styles.final,
          won(result) && styles.won,
        )}
      >
        {result.disqualified ? 'DQ' : placeName({ ...place, tied: false })}
      </span>{' '}
      <p className={styles.subject}>
        {url ? <a href={url}>{name}</a> : <strong>{name}</strong>}{' '}
        <small>
          {[inFull, ...notes].filter(Boolean).map((note, index, all) => (
            <Fragment key={index}>
              <span>
                {note}
                {index < all.length - 1 && ' ·'}
              </span>{' '}
            </Fragment>
          ))}
        </small>
      </p>{' '}
      {children}
    </li>
  );
}
