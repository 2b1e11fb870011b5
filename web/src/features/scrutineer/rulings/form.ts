import { isUnderWay } from '@/domain/competition/schedule';
import type { Sheet } from '@/domain/scrutineering/types';
import type { Ruling } from '../types';

/** A recall by hand is a ruling too, but is made by posting. */
export type Kind = Exclude<Ruling['kind'], 'manualRecall' | 'entryCorrection'>;

/** The dialog's answers so far. An empty one has yet to be given. */
export interface Form {
  kind: Kind;
  entryId: string;
  judgeId: string;
  /** Null for the whole event, or for a round's only card. */
  danceId: string | null;
  /** How many dances a withdrawn couple finished. */
  danced: string;
  places: string;
  othersMoveUp: boolean;
  /** The tied couples, and their order after the dance-off. */
  tie: string[];
  order: string[];
}

export type Opening = Partial<Form>;

export const KIND_NAMES: Record<Ruling['kind'], string> = {
  noShow: 'No-show',
  withdrawal: 'Withdrawal',
  disqualification: 'Disqualification',
  demotion: 'Demotion',
  droppedCard: 'Dropped card',
  danceOff: 'Dance-off',
  manualRecall: 'Recall by hand',
  entryCorrection: 'Corrected entry',
};

export function kindsFor(sheet: Sheet): Kind[] {
  if (!isUnderWay(sheet)) return ['noShow'];
  if (!sheet.isFinal) return ['noShow', 'disqualification', 'droppedCard'];
  const kinds: Kind[] = ['noShow', 'withdrawal', 'disqualification', 'demotion', 'droppedCard'];
  return sheet.ties.length > 0 ? [...kinds, 'danceOff'] : kinds;
}

export function effectOf(kind: Kind, isFinal: boolean): string {
  switch (kind) {
    case 'noShow':
      return `The couple never took the floor. It is scratched${isFinal ? ', gets no place, and each card’s gap closes' : ' and cannot be recalled'}.`;
    case 'withdrawal':
      return 'The couple stopped partway. It keeps its marks for the dances that it finished, and is last with every judge in the rest.';
    case 'disqualification':
      return `The couple ${isFinal ? 'is placed last' : 'cannot be recalled'}, whatever its marks. The marks stay on record.`;
    case 'demotion':
      return 'The couple moves down from the place that its marks earn. The marks stay on record.';
    case 'droppedCard':
      return `The card does not count, and is no longer waited for.${isFinal ? ' That dance’s majority is of the other judges.' : ''}`;
    case 'danceOff':
      return 'The tied couples take separate places, in the order that the judges gave.';
  }
}

export const blankForm = (sheet: Sheet, kind: Kind): Form => ({
  kind,
  entryId: '',
  judgeId: '',
  danceId: kind === 'droppedCard' ? (sheet.slots[0]?.danceId ?? null) : null,
  danced: '',
  places: '1',
  othersMoveUp: true,
  tie: sheet.ties[0] ?? [],
  order: [],
});

/** Nothing while an answer is missing. */
export function rulingOf(form: Form, sheet: Sheet): Ruling | undefined {
  const { kind, entryId, judgeId, danceId, othersMoveUp } = form;
  if (kind === 'droppedCard') return judgeId ? { kind, judgeId, danceId } : undefined;
  if (kind === 'danceOff') {
    const rest = form.tie.filter((id) => !form.order.includes(id));
    return rest.length === 1 ? { kind, entryIds: [...form.order, ...rest] } : undefined;
  }
  if (!entryId) return undefined;
  switch (kind) {
    case 'noShow':
      return { kind, entryId };
    case 'withdrawal': {
      const danceIds = sheet.slots.slice(Number(form.danced)).map((slot) => slot.danceId);
      return form.danced ? { kind, entryId, danceIds } : undefined;
    }
    case 'disqualification':
      return { kind, entryId, danceId, othersMoveUp };
    case 'demotion':
      return form.places
        ? { kind, entryId, places: Number(form.places), danceId, othersMoveUp }
        : undefined;
  }
}
