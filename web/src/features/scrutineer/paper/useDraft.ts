import { useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { uuid } from '@/shared/api/uuid';
import { countedCard, isDropped } from '../cards/cards';
import type { CardSlot } from '../types';
import { compare, type Form, formOf, read, write } from './form';
import { nextWanted } from './slots';
import { useTypingPreference } from './useTypingPreference';

export interface Draft {
  slot: CardSlot;
  /** Other content gets another id: only an unchanged retry may be taken for the same card. */
  id: string;
  text: string;
  edited: boolean;
  /** The version of the counted card when typing began; 0 if there was none. */
  began: number;
  /** Who was dancing when typing began. */
  field: string;
  /** The first of two typings, until the second has been compared with it. */
  first?: string[];
  /** The two typings differed, and the scrutineer has chosen. */
  settled?: boolean;
  /**
   * What the keys are being asked, in place of typing. A card is `halted` when it may not be the one
   * that its typist is reading from: it could not be saved, or others before it were `passed` over.
   */
  asking?: 'options' | 'differences' | 'doubt' | 'halted';
  passed?: CardSlot[];
  restarted?: boolean;
}

const fieldOf = ({ present }: Form) => present.map(({ entryId }) => entryId).join();

/** A paper card on its way from the keys to being fit to save. */
export function useDraft(sheet: Sheet, opening: CardSlot) {
  const [twice, toggleTwice] = useTypingPreference('twice');
  const [byPlace, toggleByPlace] = useTypingPreference('byPlace');

  /** Starts from the counted card, if there is one. */
  function begin(slot: CardSlot): Draft {
    const card = countedCard(sheet, slot)?.card;
    const form = formOf(sheet, slot, byPlace);
    const text = write(form, card?.marks ?? []);
    return {
      slot,
      id: uuid(),
      text,
      edited: false,
      began: card?.version ?? 0,
      field: fieldOf(form),
    };
  }

  const [draft, setDraft] = useState(() =>
    begin((isDropped(sheet, opening) && nextWanted(sheet, opening)) || opening),
  );
  const form = formOf(sheet, draft.slot, byPlace);
  const reading = read(form, draft.text);

  // Typed places would slide onto other couples, and a first typing could not be matched.
  if (draft.field !== fieldOf(form)) {
    const lost = form.layout === 'places' || draft.first;
    const asking = draft.asking === 'halted' ? 'halted' : undefined;
    if (lost)
      setDraft({ ...begin(draft.slot), restarted: draft.edited, asking, passed: draft.passed });
    else setDraft({ ...draft, id: uuid(), field: fieldOf(form), asking });
  }

  const basedOn = countedCard(sheet, draft.slot)?.card.version ?? 0;
  const arrivedMeanwhile = basedOn !== draft.began;
  const differences = draft.first ? compare(form, draft.first, reading.marks) : [];
  const ready = reading.sound && !isDropped(sheet, draft.slot);

  const ask = (asking: Draft['asking']) => setDraft({ ...draft, asking, passed: undefined });
  const type = (text: string, more?: Partial<Draft>) =>
    setDraft({ ...draft, id: uuid(), text, edited: true, asking: undefined, ...more });

  return {
    draft,
    form,
    reading,
    differences,
    basedOn,
    arrivedMeanwhile,
    ready,
    twice,
    ask,
    type,
    restore: (unsaved: Draft, asking?: 'halted') =>
      setDraft({ ...unsaved, asking, passed: undefined }),
    open: (slot: CardSlot, passed: CardSlot[]) =>
      setDraft({ ...begin(slot), ...(passed.length > 0 && { asking: 'halted', passed }) }),

    /** What was typed goes along: it was typed under the wrong name. */
    move: (slot: CardSlot) => {
      const fresh = begin(slot);
      const { text, edited, first, field } = draft;
      const typedAlready = edited && (text !== '' || first);
      setDraft(typedAlready ? { ...fresh, text, edited, first, field } : fresh);
    },

    clear: () => type('', { first: undefined, settled: false }),

    settle: (marks: string[]) => type(write(form, marks), { first: undefined, settled: true }),

    switchTwice: () => {
      toggleTwice();
      const text = draft.first ? write(form, draft.first) : draft.text;
      setDraft({ ...draft, id: uuid(), text, first: undefined, asking: undefined });
    },

    switchLayout: () => {
      toggleByPlace();
      const text = write(formOf(sheet, draft.slot, !byPlace), reading.sound ? reading.marks : []);
      setDraft({ ...draft, text, asking: undefined });
    },

    /** Takes the card through the next of its checks; true once it has passed them all. */
    check: (): boolean => {
      if (!ready) return false;
      if (twice && !draft.first && !draft.settled) type('', { first: reading.marks });
      else if (differences.length > 0) ask('differences');
      else if ((reading.doubt || arrivedMeanwhile) && draft.asking !== 'doubt') ask('doubt');
      else return true;
      return false;
    },
  };
}

export type Typing = ReturnType<typeof useDraft>;
