import { ordinal, spell } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import type { CardSlot } from '../types';

/** Rulings and amendments may leave the dance out. */
export const slotOf = ({
  judgeId,
  danceId = null,
}: {
  judgeId: string;
  danceId?: string | null;
}): CardSlot => ({ judgeId, danceId });

export const sameSlot = (a: CardSlot, b: CardSlot) =>
  a.judgeId === b.judgeId && a.danceId === b.danceId;

export const countedCard = (sheet: Sheet, slot: CardSlot) =>
  sheet.cards.find(({ card }) => sameSlot(card, slot));

/** Judge by judge, as paper cards come in. */
export const allSlots = (sheet: Sheet): CardSlot[] =>
  sheet.panel.flatMap(({ id }) => sheet.slots.map(({ danceId }) => ({ judgeId: id, danceId })));

export const isDropped = (sheet: Sheet, slot: CardSlot) =>
  sheet.rulings.some(
    ({ ruling, undoneAt }) =>
      !undoneAt && ruling.kind === 'droppedCard' && sameSlot(slotOf(ruling), slot),
  );

export const missingSlots = (sheet: Sheet) =>
  allSlots(sheet).filter((slot) => !countedCard(sheet, slot) && !isDropped(sheet, slot));

/** The first card that keeps the round from being scored. */
export function wantingSlot(sheet: Sheet): CardSlot | undefined {
  const slot = sheet.cards.find(({ fault }) => fault)?.card ?? missingSlots(sheet)[0];
  return slot && slotOf(slot);
}

export const danceName = (sheet: Sheet, slot: Pick<CardSlot, 'danceId'>) =>
  spell(sheet.slots.find(({ danceId }) => danceId === slot.danceId)?.name ?? 'Another dance');

export const dancing = (sheet: Sheet) => sheet.couples.filter(({ scratched }) => !scratched);

/** The couples by which a round differs from the recall before it, as after a correction. */
export const mismatches = (sheet: Sheet) => ({
  leftOut: sheet.leftOut,
  notRecalled: dancing(sheet).filter(({ entryId }) => sheet.notRecalled.includes(entryId)),
});

/** A card keeps its marks for couples scratched since, but they don't count. */
export function liveMarks(sheet: Sheet, card: { marks: string[] } | undefined): string[] {
  const field = new Set(dancing(sheet).map(({ entryId }) => entryId));
  return card?.marks.filter((id) => field.has(id)) ?? [];
}

/** A card's recalls of scratched couples, which count again if they are restored. */
export function dormantRecalls(sheet: Sheet, card: { marks: string[] } | undefined): string[] {
  const scratched = sheet.couples
    .filter(({ scratched }) => scratched)
    .map(({ entryId }) => entryId);
  return sheet.isFinal ? [] : scratched.filter((id) => card?.marks.includes(id));
}

export function numberLookup(sheet: Sheet): (entryId: string) => string {
  const numbers = new Map(
    [...sheet.couples, ...sheet.leftOut].map(({ entryId, number }) => [entryId, number]),
  );
  return (entryId) => String(numbers.get(entryId) ?? '?');
}

/** What counting a held card would change, from both cards' numbers. */
export function difference(held: string[], counted: string[], isFinal: boolean): string {
  const added = held.filter((number) => !counted.includes(number));
  const dropped = counted.filter((number) => !held.includes(number));
  const moved = held.flatMap((number, index) => {
    const was = counted.indexOf(number);
    return isFinal && was >= 0 && was !== index
      ? [`${number} from ${ordinal(was + 1)} to ${ordinal(index + 1)}`]
      : [];
  });
  const changes = Object.entries({ Adds: added, Drops: dropped, Moves: moved })
    .filter(([, list]) => list.length > 0)
    .map(([verb, list]) => `${verb} ${list.join(', ')}.`);
  return changes.join(' ') || 'The marks are the same.';
}

/** Each warning once, after the sound cards it is about: one scratch can put it on all of them. */
export function cardWarnings(sheet: Sheet): string[] {
  const sound = sheet.cards.filter(({ fault }) => !fault);
  const warnings = new Set(sound.flatMap(({ warning }) => warning ?? []));
  return [...warnings].map((words) => {
    const cards = sound.filter(({ warning }) => warning === words);
    const names = cards.map(({ card }) => {
      const judge = sheet.panel.find(({ id }) => id === card.judgeId);
      return `Judge ${judge?.letter}, ${danceName(sheet, card)}`;
    });
    return `${names.length > 3 ? `Each of ${names.length} cards` : names.join('; ')}: ${words}`;
  });
}

/** How many couples a full card names. */
export const marksWanted = (sheet: Sheet) =>
  Math.min(sheet.recallSize ?? Infinity, dancing(sheet).length);
