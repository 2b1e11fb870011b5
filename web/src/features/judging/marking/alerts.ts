import { count } from '@/domain/competition/words';
import type { Tone } from '@/shared/ui/Badge';
import { troubledCards, troubleWith } from '../device/fate';
import { isWaiting } from '../device/queue';
import type { DeviceState } from '../device/store';
import type { RoundProgress } from './progress';

export interface Alert {
  text: string;
  tone: Tone;
  /** The overview has more to say. */
  more?: boolean;
}

const TROUBLE = {
  held: { text: 'A card is held for the scrutineer', tone: 'warn' },
  late: { text: 'A card was not taken', tone: 'warn' },
  refused: { text: 'A card was refused', tone: 'bad' },
} as const;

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
  const trouble = troubledCards(device.cards).map(troubleWith).at(-1);

  if (due) return { text: `Also on the floor: ${due.round.eventName}`, tone: 'warn', more: true };
  if (trouble) return { ...TROUBLE[trouble], more: true };
  if (unsent)
    return { text: `Unsent marks in ${unsent.round.eventName}`, tone: 'warn', more: true };
  if (waiting > 0) {
    return { text: `${count(waiting, 'card')} will go when the network allows`, tone: 'warn' };
  }
  return offline ? { text: 'Offline. Keep marking', tone: 'warn' } : null;
}
