import { count } from '@/domain/competition/words';
import type { Tone } from '@/shared/ui/Badge';
import { isWaiting } from '../device/queue';
import type { DeviceState } from '../device/store';
import type { KeptCard } from '../types';
import type { RoundProgress } from './progress';

export interface Alert {
  text: string;
  tone: Tone;
  /** The overview has more to say. */
  more?: boolean;
}

/** Held and refused cards that the judge has neither acknowledged nor replaced. */
export function troubledCards(cards: KeptCard[]): KeptCard[] {
  return cards.filter(({ card, receipt, refusal, seen }, index) => {
    if (seen || !(receipt ? receipt.standing === 'held' : refusal !== undefined)) return false;
    return !cards
      .slice(index + 1)
      .some((later) => later.card.roundId === card.roundId && later.card.danceId === card.danceId);
  });
}

/** The most pressing thing beyond the round on screen. */
export function alertBeside(
  current: RoundProgress,
  rounds: RoundProgress[],
  device: DeviceState,
  offline: boolean,
): Alert | null {
  const others = rounds.filter((other) => other !== current);
  const waiting = device.cards.filter(isWaiting).length;
  const due = others.find(({ due }) => due);
  const unsent = others.find(({ unsent }) => unsent);
  const troubled = troubledCards(device.cards).at(-1);

  if (due) return { text: `Also on the floor: ${due.round.eventName}`, tone: 'warn', more: true };
  if (troubled) {
    return troubled.receipt
      ? { text: 'A card is held for the scrutineer', tone: 'warn', more: true }
      : { text: 'A card was refused', tone: 'bad', more: true };
  }
  if (unsent)
    return { text: `Unsent marks in ${unsent.round.eventName}`, tone: 'warn', more: true };
  if (waiting > 0) {
    return { text: `${count(waiting, 'card')} will go when the network allows`, tone: 'warn' };
  }
  return offline ? { text: 'Offline. Keep marking', tone: 'warn' } : null;
}
