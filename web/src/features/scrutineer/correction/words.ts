import type { Judge, Sheet } from '@/domain/scrutineering/types';
import { countedCard, danceName, difference, numberLookup, slotOf } from '../cards/cards';
import { KIND_NAMES } from '../rulings/form';
import type { Amendment, CardSlot, Ruling } from '../types';
import { type Draft, walkOnsOf } from './drafts';

interface Context {
  draft: Draft;
  posted: Sheet;
  judges: Judge[];
  nameOf: (number: number) => string;
}

/** An amendment in a line, against the sheet as it is posted. */
export function describe(amendment: Amendment, { draft, posted, judges, nameOf }: Context): string {
  const postedNumberOf = numberLookup(posted);
  const numberOf = (entryId: string) =>
    String(
      walkOnsOf(draft).find((added) => added.entryId === entryId)?.number ??
        postedNumberOf(entryId),
    );
  const cardName = (slot: CardSlot) =>
    `Judge ${judges.find(({ id }) => id === slot.judgeId)?.letter ?? '?'}, ${danceName(posted, slot)}`;
  const change = (card: CardSlot & { marks: string[] }) => {
    const counted = countedCard(posted, card)?.card.marks ?? [];
    return `${cardName(card)}: ${difference(card.marks.map(numberOf), counted.map(numberOf), posted.isFinal)}`;
  };
  const subject = (ruling: Ruling) => {
    if ('judgeId' in ruling) return cardName(slotOf(ruling));
    if ('entryId' in ruling) return numberOf(ruling.entryId);
    return ('entryIds' in ruling ? ruling.entryIds : ruling.recalled).map(numberOf).join(', ');
  };

  switch (amendment.kind) {
    case 'card':
      return `Typed card. ${change({ ...amendment, ...slotOf(amendment) })}`;
    case 'review': {
      const card = posted.held.find(({ id }) => id === amendment.cardId);
      if (!card) return 'A card that is no longer held.';
      return amendment.accept
        ? `Held card counted. ${change(card)}`
        : `Held card set aside: ${cardName(card)}.`;
    }
    case 'ruling':
      return `${KIND_NAMES[amendment.ruling.kind]}: ${subject(amendment.ruling)}.`;
    case 'undoRuling':
      return `Ruling undone: ${posted.rulings.find(({ id }) => id === amendment.rulingId)?.text ?? ''}`;
    case 'walkOn':
      return amendment.entryId
        ? `Walk-on added: ${amendment.number}, ${nameOf(amendment.number)}.`
        : `${amendment.number} restored.`;
    case 'panel': {
      const letters = (panel: Judge[]) => panel.map(({ letter }) => letter).join(', ');
      const seated = judges.filter(({ id }) => amendment.judgeIds.includes(id));
      return `Panel: ${letters(seated)}, in place of ${letters(posted.panel)}.`;
    }
    case 'scratch':
      if (
        !amendment.scratched &&
        posted.leftOut.some(({ entryId }) => entryId === amendment.entryId)
      )
        return `${numberOf(amendment.entryId)} added.`;
      return `${numberOf(amendment.entryId)} ${amendment.scratched ? 'scratched' : 'restored'}.`;
  }
}
