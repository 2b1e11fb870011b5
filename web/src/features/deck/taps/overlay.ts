import type { TapAction } from '@/domain/deck/roster';
import type { Schemas } from '@/shared/api/types';
import type { DeckCouple, Tap } from '../types';
import type { TapState } from './queue';

/**
 * Each round's couples, with the taps that the snapshot does not show yet. Only what a tap says
 * outright is drawn: a cascade, or the heat of a walk-on, is for the server to work out.
 */
export function withTaps(
  deck: Pick<Schemas['Deck'], 'revision' | 'rounds'>,
  taps: Pick<TapState, 'taken' | 'waiting'>,
): Map<string, DeckCouple[]> {
  const rounds = new Map(deck.rounds.map((list) => [list.id, couplesOf(list)]));
  for (const tap of tapsAfter(deck.revision, taps)) {
    const couples = rounds.get(tap.roundId);
    if (couples) rounds.set(tap.roundId, apply(couples, tap.action, taps.waiting.includes(tap)));
  }
  return rounds;
}

/** The taps that a snapshot at this revision does not show, in order. */
export function tapsAfter(shown: number, taps: Pick<TapState, 'taken' | 'waiting'>): Tap[] {
  return [...taps.taken.filter(({ revision }) => revision > shown), ...taps.waiting];
}

function couplesOf({ couples, checkedIn }: Schemas['DeckList']): DeckCouple[] {
  const present = new Set(checkedIn);
  return couples.map((couple) => ({
    ...couple,
    present: present.has(couple.entryId),
    waiting: false,
  }));
}

/** The heat of a walk-on who left the choice to the server. It comes last, so as to move nobody. */
export const NO_HEAT_YET = Number.MAX_SAFE_INTEGER;

function apply(couples: DeckCouple[], action: TapAction, waiting: boolean): DeckCouple[] {
  const target = couples.find(({ entryId, number }) =>
    action.kind === 'walkOn' ? number === action.number : entryId === action.entryId,
  );
  const change = (to: Partial<DeckCouple>) =>
    couples.map((couple) => (couple === target ? { ...couple, ...to, waiting } : couple));

  switch (action.kind) {
    case 'checkIn':
      return change({ present: action.present });
    case 'scratch':
      return change({ scratched: action.scratched });
    case 'move':
      return change({ heat: action.heat });
    case 'name':
      return action.role === 'lead'
        ? change({ leadId: action.dancer.id, number: target?.number ?? action.number ?? null })
        : change({ followId: action.dancer.id });
    case 'unname':
      return change(
        target?.leadId === action.personId ? { leadId: null, number: null } : { followId: null },
      );
    case 'takeBack':
      return couples.filter((couple) => couple !== target);
    case 'walkOn': {
      const heat = action.heat ?? target?.heat ?? NO_HEAT_YET;
      const arrived = { number: action.number, heat, present: true, scratched: false, waiting };
      const entered = {
        entryId: action.entryId ?? null,
        leadId: action.lead?.id ?? action.wornBy ?? null,
        followId: action.follow?.id ?? null,
      };
      return target ? change(arrived) : [...couples, { ...arrived, ...entered }];
    }
  }
}
