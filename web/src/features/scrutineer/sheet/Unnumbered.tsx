import { useState } from 'react';
import { coupleNames } from '@/domain/competition/couples';
import { useCouples } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import { Problem } from '@/shared/api/problem';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { numberCouple } from '../api/actions';
import { dancing } from '../cards/cards';
import forms from '../forms.module.css';

/** Couples without a number keep a round from starting. */
export function Unnumbered({ sheet }: { sheet: Sheet }) {
  const [entryId, setEntryId] = useState<string>();
  const couples = useCouples().data?.couples;
  const waiting = dancing(sheet)
    .filter(({ number }) => number === null)
    .map(({ entryId, leadId, followId }) => {
      const couple = couples?.find(
        ({ lead, follow }) => (lead?.id ?? null) === leadId && (follow?.id ?? null) === followId,
      );
      return { entryId, names: coupleNames(couple) || 'A couple' };
    })
    .sort((a, b) => a.names.localeCompare(b.names));
  const chosen = waiting.find((couple) => couple.entryId === entryId);
  if (waiting.length === 0) return null;

  return (
    <>
      <Notice tone="warn">
        {count(waiting.length, 'couple needs', 'couples need')} a number, or scratching, before the
        round can start.
        <ul className={forms.scrolls}>
          {waiting.map(({ entryId, names }) => (
            <li key={entryId} className={forms.line}>
              {names}
              <Button
                size="small"
                aria-label={`Give a number to ${names}`}
                onClick={() => setEntryId(entryId)}
              >
                Give a number
              </Button>
            </li>
          ))}
        </ul>
      </Notice>
      {chosen && (
        <NumberDialog
          key={chosen.entryId}
          roundId={sheet.id}
          {...chosen}
          onClose={() => setEntryId((open) => (open === chosen.entryId ? undefined : open))}
        />
      )}
    </>
  );
}

interface DialogProps {
  roundId: string;
  entryId: string;
  names: string;
  onClose: () => void;
}

function NumberDialog({ roundId, entryId, names, onClose }: DialogProps) {
  // The number to send with `reprint`, once the server has said that it replaces a printed one.
  const [reprinting, setReprinting] = useState<string>();
  const form = useForm({
    saved: { number: '' },
    save: ({ values: { number } }) =>
      numberCouple(roundId, entryId, {
        number: Number(number),
        reprint: number === reprinting || undefined,
      }).catch((error: unknown) => {
        if (error instanceof Problem && error.code === 'number_printed') setReprinting(number);
        throw error;
      }),
    onDone: onClose,
  });
  const { number } = form.values;
  return (
    <Dialog title="Give a number" onClose={onClose}>
      <Form
        form={form}
        submitLabel={number === reprinting ? 'Save and reprint' : 'Save'}
        ready={number !== ''}
      >
        <TextField
          data-autofocus
          label={`Number for ${names}`}
          hint="The lead wears it in all their events."
          type="number"
          min={0}
          {...form.field('number')}
        />
      </Form>
    </Dialog>
  );
}
