import type { Sheet } from '@/domain/scrutineering/types';
import { allSlots, countedCard, danceName, isDropped, sameSlot } from '../cards/cards';
import type { CardSlot } from '../types';

export const judgeOf = (sheet: Sheet, slot: CardSlot) =>
  sheet.panel.find(({ id }) => id === slot.judgeId);

export const slotName = (sheet: Sheet, slot: CardSlot) =>
  `Judge ${judgeOf(sheet, slot)?.letter}, ${danceName(sheet, slot)}`;

/** Every other card, from the one after this round to the one before it. */
function around(sheet: Sheet, slot: CardSlot): CardSlot[] {
  const slots = allSlots(sheet);
  const index = slots.findIndex((other) => sameSlot(other, slot));
  return [...slots.slice(index + 1), ...slots.slice(0, Math.max(index, 0))];
}

const following = (sheet: Sheet, slot: CardSlot) =>
  around(sheet, slot).filter((other) => !isDropped(sheet, other));

export const nextJudge = (sheet: Sheet, slot: CardSlot) =>
  following(sheet, slot).find(({ danceId }) => danceId === slot.danceId);

export const nextDance = (sheet: Sheet, slot: CardSlot) =>
  following(sheet, slot).find(({ judgeId }) => judgeId === slot.judgeId);

/** Whether the card is missing, or must be given again. */
export function isWanted(sheet: Sheet, slot: CardSlot): boolean {
  const counted = countedCard(sheet, slot);
  return !isDropped(sheet, slot) && (!counted || Boolean(counted.fault));
}

export const nextWanted = (sheet: Sheet, slot: CardSlot) =>
  around(sheet, slot).find((other) => isWanted(sheet, other));

/** The cards that going from one to another passes over. */
export function between(sheet: Sheet, from: CardSlot, to: CardSlot): CardSlot[] {
  const slots = around(sheet, from);
  const reached = slots.findIndex((other) => sameSlot(other, to));
  return slots.slice(0, reached);
}
