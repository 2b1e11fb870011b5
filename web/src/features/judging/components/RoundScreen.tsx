import { useEffect, useState } from 'react';
import { spell } from '@/domain/competition/words';
import { classes } from '@/shared/ui/classes';
import type { Phone } from '../api/phone';
import type { DeviceState } from '../device/store';
import { keepRound, queueCard, seatsOf, setMarks } from '../marking/actions';
import type { Alert } from '../marking/alerts';
import { given, outOf, standingMarks, tap, wanted } from '../marking/marks';
import { needsSending, type RoundProgress, slotAfter } from '../marking/progress';
import type { EntryId, Position } from '../types';
import { CardActions } from './CardActions';
import { DanceTabs } from './DanceTabs';
import { Field } from './Field';
import { holdStill } from './holdStill';
import styles from './RoundScreen.module.css';
import { StatusBar } from './StatusBar';

/** A longer name may need a third line on a small phone. */
const FITS_TWO_LINES = 36;

interface Props {
  phone: Phone;
  progress: RoundProgress;
  device: DeviceState;
  alert: Alert | null;
  onLeave: () => void;
  onFinish: () => void;
}

export function RoundScreen({ phone, progress, device, alert, onLeave, onFinish }: Props) {
  const { store, queue } = phone;
  const { round, slots } = progress;
  const [position, setPosition] = useState((): Position => {
    const last = store.position;
    if (last?.roundId === round.id) return last;
    return { roundId: round.id, danceId: slots.find(needsSending)?.danceId ?? null, page: 0 };
  });
  useEffect(() => keepRound(store, round), [store, round]);
  useEffect(() => store.keepPosition(position), [store, position]);

  const card = slots.find(({ danceId }) => danceId === position.danceId) ?? slots[0];
  if (!card) return null;
  const seats = seatsOf(store, round);
  const marks = standingMarks(card.marks, card.field);
  const marked = given(marks).length;
  const target = wanted(card.field);

  const tapCouple = (entryId: EntryId) =>
    setMarks(store, round, card, tap(card.marks, entryId, card.field));
  const moveOn = () => {
    const next = slotAfter(slots, card);
    if (!next || (!progress.open && next.status !== 'saved')) return onFinish();
    // A dance already begun means that each heat dances every dance in turn: stay with this heat.
    const page = next.status === 'saved' ? position.page : 0;
    setPosition({ ...position, danceId: next.danceId, page });
  };

  return (
    <div ref={holdStill} className={styles.round}>
      <header
        className={classes(styles.header, round.eventName.length > FITS_TWO_LINES && styles.long)}
      >
        <button
          type="button"
          className={classes(styles.back, alert?.more && styles.flagged)}
          aria-label="All my rounds"
          onClick={onLeave}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 7h14M5 12h14M5 17h14" />
          </svg>
        </button>
        <h1>
          <span>{round.eventName}</span>{' '}
          <span>{slots.length > 1 ? round.name : `${round.name} · ${spell(card.slot.name)}`}</span>
        </h1>
        <output
          aria-label={round.isFinal ? 'Placed' : 'Recalled'}
          className={classes(
            styles.count,
            marked === target && styles.full,
            marked > target && styles.over,
          )}
        >
          <b>{marked}</b> of {target}
        </output>
      </header>
      {slots.length > 1 && (
        <DanceTabs
          slots={slots}
          current={card}
          onPick={(danceId) => setPosition({ ...position, danceId })}
        />
      )}
      <StatusBar
        progress={progress}
        card={card}
        seats={seats}
        alert={alert}
        storageFailing={device.storageFailing}
      />
      <Field
        key={`field ${card.danceId}`}
        round={card.field}
        out={outOf(card.slot)}
        seats={seats}
        marks={marks}
        page={position.page}
        onPage={(page) => setPosition({ ...position, page })}
        onTap={card.status === 'dropped' ? undefined : tapCouple}
      />
      <CardActions
        key={`actions ${card.danceId}`}
        progress={progress}
        card={card}
        marked={marked}
        onMarks={(next) => setMarks(store, round, card, next)}
        onDone={moveOn}
        onSend={() => {
          queueCard(store, round, card);
          queue.wake();
          moveOn();
        }}
      />
    </div>
  );
}
