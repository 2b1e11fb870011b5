import type { Sheet } from '@/domain/scrutineering/types';
import { Notice } from '@/shared/ui/States';
import { slotName } from './slots';
import type { Typing } from './useDraft';

/** The count, and what the card needs before it is saved. */
export function Progress({ sheet, typing }: { sheet: Sheet; typing: Typing }) {
  const { draft, form, reading, twice, arrivedMeanwhile } = typing;
  if (draft.asking === 'differences') {
    return <Notice tone="warn">The two typings differ. Check these couples on the paper.</Notice>;
  }
  if (draft.asking === 'halted' && draft.passed) {
    return (
      <Notice tone="warn">
        No longer needed: {draft.passed.map((slot) => slotName(sheet, slot)).join('; ')}. Take up
        the paper for <b>{slotName(sheet, draft.slot)}</b>, and press the point.
      </Notice>
    );
  }
  if (draft.asking === 'halted') {
    return (
      <Notice tone="warn">
        This card isn’t saved yet, so nothing typed after it was taken. Press the point and <b>+</b>
        . Once it is saved, type the next again.
      </Notice>
    );
  }
  if (draft.asking === 'doubt') {
    const doubts = [
      reading.doubt,
      arrivedMeanwhile && 'It replaces the card that has just arrived.',
    ];
    return (
      <Notice tone="warn">
        {doubts.filter(Boolean).join(' ')} Press <b>+</b> again to save it so.
      </Notice>
    );
  }

  const { length } = reading.marks;
  const { wanted } = reading;
  const pass = draft.settled ? 'Settled' : draft.first ? 'Second typing' : 'First typing of two';
  const full = reading.sound && length === wanted;
  return (
    <Notice tone={full ? 'good' : length > wanted ? 'warn' : 'neutral'}>
      <b>
        {length} of {wanted}
      </b>{' '}
      {form.layout === 'recall' ? 'recalled' : 'placed'}
      {twice && ` · ${pass}`}
    </Notice>
  );
}
