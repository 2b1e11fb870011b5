import { useRef, useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { PlainForm } from '@/shared/form/PlainForm';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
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
  const named = sheet.couples.filter(({ number }) => wanted.includes(String(number)));
  const ready = named.length > 0 && named.length === wanted.length;
  const begins = (part: string, { number }: Couple) => String(number ?? '').startsWith(part);
  const unknown = wanted.filter((part) => !sheet.couples.some((couple) => begins(part, couple)));
  const listed = sheet.couples
    .filter((couple) => wanted.length === 0 || wanted.some((part) => begins(part, couple)))
    .sort((a, b) => Number(b.scratched) - Number(a.scratched));
  const out = sheet.couples.filter(({ scratched }) => scratched);

  const write = useWrite(
    ({ couples, scratched }: { couples: Couple[]; scratched: boolean; typed: string }) =>
      onScratch(
        couples.map(({ entryId }) => entryId),
        scratched,
      ),
    {
      dependsOn: sheet.state,
      onFail: (_, { typed }) => setText((since) => [typed, since].filter(Boolean).join(' ')),
    },
  );

  /** The field is cleared at once, so that the next number can be typed during the request. */
  function set(couples: Couple[], scratched: boolean): void {
    if (write.busy) return;
    setText('');
    field.current?.focus();
    write.run({ couples, scratched, typed: text });
  }

  return (
    <Dialog title="Scratch or restore" onClose={onClose}>
      <PlainForm
        // Never a toggle: the deck captain may have scratched the same couple a moment ago.
        onSubmit={() => set(named, true)}
        write={write}
        submitLabel={
          ready ? `Scratch ${named.length > 1 ? `these ${named.length}` : wanted[0]}` : 'Scratch'
        }
        closeLabel="Done"
        ready={ready}
        extra={
          <>
            {out.length > 1 && (
              <KeyButton size="medium" disabled={write.busy} onPress={() => set(out, false)}>
                Restore all
              </KeyButton>
            )}
            {out.length === 0 && sheet.couples.length > 1 && (
              <KeyButton
                size="medium"
                variant="quiet"
                disabled={write.busy}
                onPress={() => set(sheet.couples, true)}
              >
                Scratch all
              </KeyButton>
            )}
          </>
        }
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
                disabled={write.busy}
                onClick={({ detail }) => detail <= 1 && set([couple], !couple.scratched)}
              >
                {couple.scratched ? 'Restore' : 'Scratch'}
              </Button>
            </li>
          ))}
        </ul>
      </PlainForm>
    </Dialog>
  );
}
