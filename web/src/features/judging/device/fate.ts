import type { JudgeRound, KeptCard } from '../types';

/** Why a card that was made on this phone does not count, if it does not. */
export function troubleWith({ receipt, refusal }: KeptCard): 'held' | 'late' | 'refused' | null {
  if (!receipt) return refusal === undefined ? null : 'refused';
  if (receipt.standing === 'held') return 'held';
  const neverCounted = receipt.standing === 'superseded' && receipt.version === null;
  return neverCounted && receipt.heldBecause === null ? 'late' : null;
}

/** The cards that do not count, and that the judge has neither acknowledged nor replaced. */
export function troubledCards(cards: KeptCard[]): KeptCard[] {
  return cards.filter((kept, index) => {
    if (kept.seen || !troubleWith(kept)) return false;
    const { roundId, danceId } = kept.card;
    return !cards
      .slice(index + 1)
      .some(({ card }) => card.roundId === roundId && card.danceId === danceId);
  });
}

/** Whether the chairman has dropped this judge's card for the dance. */
export function isDropped(round: JudgeRound, judgeId: string, danceId: string | null): boolean {
  // A round that an earlier version stored has no such list.
  return (round.dropped ?? []).some((card) => card.judgeId === judgeId && card.danceId === danceId);
}
