import { useEffect, useRef, useState } from 'react';
import { type AgendaItem, floorName } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { dancingCount, isMissing, missingText } from './heats';
import styles from './RoundRail.module.css';
import type { DeckCouple } from './types';

const AT_A_TIME = 12;
/** A longer name needs a wider tab to fit its two lines. */
const FITS_A_TAB = 40;

interface Props {
  schedule: Schemas['Schedule'];
  agenda: AgendaItem[];
  couples: Map<string, DeckCouple[]>;
  namesFloors: boolean;
  openId: string;
  onOpen: (roundId: string) => void;
}

/** What is to come, in order, and how many couples each round still lacks. */
export function RoundRail({ schedule, agenda, couples, namesFloors, openId, onOpen }: Props) {
  const [wanted, setWanted] = useState(AT_A_TIME);
  const length = Math.max(wanted, agenda.findIndex(({ id }) => id === openId) + 3);
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [openId]);

  return (
    <nav aria-label="Rounds" className={styles.rail}>
      {agenda.slice(0, length).map((item) => {
        if (item.kind === 'interval') {
          return (
            <p key={item.id} className={styles.interval}>
              <b>{item.interval.title}</b> <ItemTime id={item.id} />
            </p>
          );
        }
        const field = couples.get(item.id);
        const floor = namesFloors && floorName(schedule, item.floorId);
        return (
          <button
            key={item.id}
            ref={item.id === openId ? current : undefined}
            type="button"
            className={classes(styles.round, item.event.name.length > FITS_A_TAB && styles.wide)}
            aria-current={item.id === openId || undefined}
            disabled={!field}
            onClick={() => onOpen(item.id)}
          >
            <b>
              <RoundTitle round={item.round} event={item.event} eventOnly />
            </b>{' '}
            <span>{[item.round.name, floor].filter(Boolean).join(' · ')}</span>{' '}
            <span className={styles.foot}>
              <span
                className={classes(
                  field &&
                    (field.some(isMissing) || dancingCount(field) === 0
                      ? styles.missing
                      : styles.complete),
                )}
              >
                {field ? missingText(field) : 'No couples yet'}
              </span>{' '}
              {item.round.state === 'running' ? <em>On the floor</em> : <ItemTime id={item.id} />}
            </span>
          </button>
        );
      })}
      {agenda.length > length && (
        <Button variant="quiet" onClick={() => setWanted(length + AT_A_TIME)}>
          Later rounds
        </Button>
      )}
    </nav>
  );
}
