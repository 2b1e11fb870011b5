import { useState } from 'react';
import { contenders } from '@/domain/scrutineering/tie';
import type { Sheet } from '@/domain/scrutineering/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { dancing } from '../cards/cards';
import forms from '../forms.module.css';
import type { Edits } from '../types';

interface Props {
  sheet: Sheet;
  /** The numbers to start from, when the round has been posted before. */
  recalled?: number[];
  onRecall: Edits['recall'];
  onClose: () => void;
}

export function ManualRecall({ sheet, recalled, onRecall, onClose }: Props) {
  const rows = contenders(sheet);
  // A first recall starts with the couples who are through whichever way a tie goes.
  const [preselected] = useState(() => {
    const safe = sheet.cuts.find(({ size }) => !sheet.tied || size <= (sheet.recallSize ?? 0));
    return recalled ?? rows.slice(0, safe?.size ?? 0).map(({ number }) => number);
  });
  // If the totals change, the selection must be checked again.
  const totals = rows.map(({ number, total }) => `${number}:${total}`).join();
  const [checkedOn, setCheckedOn] = useState(totals);
  const entriesOf = (numbers: number[]) =>
    dancing(sheet)
      .filter(({ number }) => number !== null && numbers.includes(number))
      .map(({ entryId }) => entryId);
  const form = useForm({
    saved: { numbers: preselected, reason: '' },
    save: ({ values }) =>
      onRecall({ entryIds: entriesOf(values.numbers), reason: values.reason.trim() }),
    onDone: onClose,
  });
  const { numbers, reason } = form.values;
  const size = entriesOf(numbers).length;

  return (
    <Dialog title="Recall by hand" onClose={onClose}>
      <Form
        form={form}
        submitLabel={recalled ? `Recall these ${size}` : `Post ${size} recalled`}
        ready={size > 0 && reason.trim() !== '' && totals === checkedOn}
      >
        <div className={forms.scrolls}>
          <fieldset className={forms.choices}>
            <legend>Couples, with their totals</legend>
            {rows.map(({ number, total }) => (
              <label key={number}>
                <input
                  type="checkbox"
                  checked={numbers.includes(number)}
                  onChange={({ target }) =>
                    form.setValue(
                      'numbers',
                      target.checked
                        ? [...numbers, number]
                        : numbers.filter((other) => other !== number),
                    )
                  }
                />
                <b>{number}</b> <small>{total}</small>
              </label>
            ))}
          </fieldset>
        </div>
        {totals !== checkedOn && (
          <>
            <Notice tone="warn">
              The totals have just changed. Check your selection against them.
            </Notice>
            <Button onClick={() => setCheckedOn(totals)}>The selection is right</Button>
          </>
        )}
        <TextField
          label="Reason"
          hint="Kept with the result. The judges’ marks stay as they are."
          {...form.field('reason')}
        />
      </Form>
    </Dialog>
  );
}
