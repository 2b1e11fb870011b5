import { type KeyboardEvent, useRef, useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { PlainForm } from '@/shared/form/PlainForm';
import { useWrite } from '@/shared/form/useWrite';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { enterCard } from '../api/actions';
import forms from '../forms.module.css';
import { commandsOf, keyOf } from './commands';
import { Differences, Echo } from './Echo';
import type { Layout } from './form';
import { Legend } from './Legend';
import styles from './paper.module.css';
import { Progress } from './Progress';
import { SlotPicker } from './SlotPicker';
import { between, isWanted, nextWanted, slotName } from './slots';
import { type Draft, type Typing, useDraft } from './useDraft';
import type { CardSlot } from '../types';
import {
  allSlots,
  countedCard,
  dormantRecalls,
  isDropped,
  numberLookup,
  sameSlot,
} from '../cards/cards';

interface Props {
  sheet: Sheet;
  first: CardSlot;
  /** Takes the card in place of the server. */
  onCard?: (card: CardSlot & { id: string; marks: string[] }) => Promise<unknown>;
  onClose: () => void;
}

interface Submission {
  card: Schemas['PaperCard'] & CardSlot;
  /** What to put back if the card is refused. */
  draft: Draft;
  next: CardSlot | undefined;
  /** The cards between this one and the next, which have come by phone. */
  passed: CardSlot[];
}

const LABELS: Record<Layout, string> = {
  recall: 'Numbers recalled',
  ranking: 'Numbers, first place first',
  places: 'Places, down the printed sheet',
};

function submitLabel({ draft, form, reading: { marks }, twice }: Typing): string {
  if (twice && !draft.first && !draft.settled) return 'Type it again';
  if (draft.asking === 'doubt') return 'Save anyway';
  if (form.layout !== 'recall' || marks.length === form.wanted) return 'Save card';
  return marks.length === 0 ? 'Save as blank' : `Save with ${marks.length} of ${form.wanted}`;
}

const among = (slots: CardSlot[]) => (slot: CardSlot) => slots.some((one) => sameSlot(one, slot));

/** Paper cards, one after another, from the numeric keypad alone. */
export function TypeCard({ sheet, first, onCard, onClose }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const typing = useDraft(sheet, first);
  const { draft, form, reading } = typing;
  const { slot, text, asking } = draft;
  const [saved, setSaved] = useState<CardSlot>();
  const [closing, setClosing] = useState(false);
  // The cards that were missing when typing began, even if a phone has sent them since.
  const [stack, setStack] = useState(() => allSlots(sheet).filter((s) => isWanted(sheet, s)));
  const lastKey = useRef('');
  const dormant = dormantRecalls(sheet, countedCard(sheet, slot)?.card);
  const disqualified = form.present.flatMap((couple) =>
    couple.disqualified ? [couple.number] : [],
  );
  const locked = asking === 'differences' || asking === 'halted';
  const focus = () => field.current?.focus();

  const write = useWrite(
    async ({ card }: Submission) =>
      onCard ? void (await onCard(card)) : enterCard(sheet.id, card),
    {
      label: ({ card }) => `Card of ${slotName(sheet, card)}`,
      onDone: (answer, { card, next, passed }) => {
        setStack(stack.filter((other) => !among([card, ...passed])(other)));
        // A card that was held is waiting behind this dialog.
        if (!next || answer?.held.some(({ id }) => id === card.id)) onClose();
        else setSaved(card);
      },
      onFail: (_, { draft, next }) => {
        typing.restore(draft, next && 'halted');
        setClosing(false);
      },
    },
  );
  // A failure is shown until its card is edited.
  const shown =
    write.input?.card.id === draft.id ? write : { ...write, error: null, failure: undefined };

  function save(): void {
    if (closing || !typing.check()) return;
    if (write.busy) return typing.ask('halted');
    const marks = [...reading.marks, ...dormant];
    const { fieldVersion } = sheet;
    const card = { ...slot, id: draft.id, marks, fieldVersion, basedOn: typing.basedOn };
    const next = nextWanted(sheet, slot);
    const passed = next ? between(sheet, slot, next).filter(among(stack)) : [];
    setSaved(undefined);
    // The next card opens at once, so that no key pressed during the request is lost.
    if (next) typing.open(next, passed);
    else setClosing(true);
    write.run({ card, draft, next, passed });
  }

  function submit(): void {
    focus();
    save();
  }

  const commands = commandsOf(sheet, typing, { save, close: write.busy ? undefined : onClose });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event, locked ? lastKey.current : text);
    lastKey.current = event.key;
    if (/^\d$/.test(event.key)) return focus();
    if (!key || (key === 'Enter' && event.target !== field.current)) return;
    event.preventDefault();
    focus();
    if (!event.repeat && !closing) commands.find((command) => command.key === key)?.run?.();
  }

  return (
    <div className={styles.keys} onKeyDown={onKeyDown}>
      <Dialog title={draft.began ? 'Correct a card' : 'Type a card'} onClose={onClose}>
        <PlainForm
          onSubmit={submit}
          write={shown}
          submitLabel={submitLabel(typing)}
          closeLabel={saved ? 'Close' : 'Cancel'}
          ready={typing.ready && asking !== 'differences'}
          extra={
            <p role="status" className={styles.saved}>
              {saved && `Saved ${slotName(sheet, saved)}`}
            </p>
          }
        >
          <SlotPicker sheet={sheet} slot={slot} onChange={typing.move} />
          <TextField
            ref={field}
            data-autofocus
            label={LABELS[form.layout]}
            hint={`Enter after each ${form.layout === 'places' ? 'place' : 'number'}, then + when the card is done.`}
            error={reading.faults.join(' ') || undefined}
            inputMode="decimal"
            autoComplete="off"
            readOnly={closing || locked}
            value={text}
            onChange={({ target }) => typing.type(target.value)}
          />
          {asking === 'differences' ? (
            <Differences rows={typing.differences} />
          ) : (
            <Echo form={form} reading={reading} />
          )}
          <Progress sheet={sheet} typing={typing} />
          {disqualified.length > 0 && (
            <p className={forms.note}>
              Disqualified: {disqualified.join(', ')}.{' '}
              {form.layout === 'places'
                ? 'Type 0 where the judge gave no place.'
                : 'Leave out any that the judge gave no place.'}
            </p>
          )}
          {dormant.length > 0 && (
            <p className={forms.note}>
              Scratched, but kept on the card in case they are restored:{' '}
              {dormant.map(numberLookup(sheet)).join(', ')}.
            </p>
          )}
          {isDropped(sheet, slot) && (
            <Notice tone="warn">This card was dropped. Undo that ruling to type it.</Notice>
          )}
          {draft.restarted && (
            <Notice tone="warn">The couples in this dance changed. Type the card again.</Notice>
          )}
          {typing.arrivedMeanwhile && !closing && asking !== 'doubt' && (
            <Notice tone="warn">
              This judge’s card arrived while you were typing. Saving replaces it.
            </Notice>
          )}
          <Legend commands={commands} asking={asking === 'options' || locked} onUsed={focus} />
        </PlainForm>
      </Dialog>
    </div>
  );
}
