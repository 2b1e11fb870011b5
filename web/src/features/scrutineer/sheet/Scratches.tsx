import { useRef, useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';
import type { Edits } from '../types';

type Couple = Sheet['couples'][number];

interface Props {
  sheet: Sheet;
  nameOf: (number: number) => string;
  onScratch: Edits['scratch'];
  onClose: () => void;
}

export function Scratches({ sheet, nameOf, onScratch, onClose }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const wanted = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  const action = useAction(sheet.state);
  const named = sheet.couples.filter(({ number }) => wanted.includes(String(number)));
  const ready = named.length > 0 && named.length === wanted.length;
  const begins = (part: string, { number }: Couple) => String(number ?? '').startsWith(part);
  const unknown = wanted.filter((part) => !sheet.couples.some((couple) => begins(part, couple)));
  const listed = sheet.couples
    .filter((couple) => wanted.length === 0 || wanted.some((part) => begins(part, couple)))
    .sort((a, b) => Number(b.scratched) - Number(a.scratched));
  const out = sheet.couples.filter(({ scratched }) => scratched);

  const entriesOf = (couples: Couple[]) => couples.map(({ entryId }) => entryId);

  /** The field is cleared at once, so that a number typed while this travels arrives whole. */
  const set = (couples: Couple[], scratched: boolean) =>
    action.run(async () => {
      setText('');
      field.current?.focus();
      await onScratch(entriesOf(couples), scratched).catch((error: unknown) => {
        setText((since) => [text, since].filter(Boolean).join(' '));
        throw error;
      });
    });

  return (
    <FormDialog
      title="Scratch or restore"
      busy={action.busy}
      refusal={action.refusal}
      submitLabel={
        ready ? `Scratch ${named.length > 1 ? `these ${named.length}` : wanted[0]}` : 'Scratch'
      }
      closeLabel="Done"
      ready={ready}
      aside={
        <>
          {out.length > 1 && (
            <KeyButton size="medium" disabled={action.busy} onPress={() => set(out, false)}>
              Restore all
            </KeyButton>
          )}
          {out.length === 0 && sheet.couples.length > 1 && (
            <KeyButton
              size="medium"
              variant="quiet"
              disabled={action.busy}
              onPress={() => set(sheet.couples, true)}
            >
              Scratch all
            </KeyButton>
          )}
        </>
      }
      // Never a toggle: the deck captain may have scratched the same couple a moment ago.
      onSubmit={() => set(named, true)}
      onClose={onClose}
    >
      <TextField
        ref={field}
        data-autofocus
        label="Couple numbers"
        hint="One, or several with spaces between. Enter scratches them."
        error={
          unknown.length > 0
            ? `${unknown.join(', ')} ${unknown.length > 1 ? 'are' : 'is'} not in this round.`
            : undefined
        }
        inputMode="numeric"
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ul className={forms.scrolls} aria-label="Couples">
        {listed.map((couple) => (
          <li key={couple.entryId} className={forms.line}>
            <span>
              {couple.scratched ? <s>{couple.number}</s> : <b>{couple.number}</b>}{' '}
              {couple.number === null ? 'No number yet' : nameOf(couple.number)}
            </span>
            <Button
              size="small"
              variant={couple.scratched ? 'secondary' : 'quiet'}
              disabled={action.busy}
              onClick={({ detail }) => detail <= 1 && set([couple], !couple.scratched)}
            >
              {couple.scratched ? 'Restore' : 'Scratch'}
            </Button>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
