import type { ReactNode } from 'react';
import { dancesUnsaid } from '@/domain/competition/words';
import { shortName } from '@/domain/entries/offer';
import { classes } from '@/shared/ui/classes';
import type { Event } from '../types';
import { ageName, dancesOf, danceWords, entryCount, hasOwnName } from '../words';
import styles from './EventTile.module.css';

interface Props {
  event: Event;
  entries: number;
  selector: ReactNode;
  onEdit: () => void;
}

export function EventTile({ event, entries, selector, onEdit }: Props) {
  const named = hasOwnName(event);
  const label = named ? shortName(event) : danceWords(dancesOf(event));
  const notes = [
    named && dancesUnsaid({ ...event, name: label }) && danceWords(dancesOf(event)),
    event.ageCategory && ageName(event.ageCategory),
    event.cardMode === 'allDances' && event.dances.length > 1 && 'One card',
  ].filter(Boolean);

  return (
    <div className={classes(styles.tile, event.levelGuessed && styles.guessed)}>
      <label>{selector}</label>
      <button title={event.name} onClick={onEdit}>
        <span className={styles.words}>
          <span className="visually-hidden">Edit {label !== event.name && `${event.name}:`} </span>
          {label}
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
          {event.levelGuessed && <strong>Level guessed</strong>}
        </span>
        {entries > 0 && (
          <span className={styles.entries} title={entryCount(entries)}>
            {entries}
            <span className="visually-hidden"> {entries === 1 ? 'entry' : 'entries'}</span>
          </span>
        )}
      </button>
    </div>
  );
}
