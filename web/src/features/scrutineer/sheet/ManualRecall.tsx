import { useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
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
  const rows = sheet.recall?.rows ?? [];
  // Otherwise starts with the couples who are through whichever way a tie goes.
  const [numbers, setNumbers] = useState(() => {
    const safe = sheet.cuts.find(({ size }) => !sheet.tied || size <= (sheet.recallSize ?? 0));
    return recalled ?? rows.slice(0, safe?.size ?? 0).map(({ number }) => number);
  });
  // The ticks hold only for the totals that they were made on.
  const totals = rows.map(({ number, total }) => `${number}:${total}`).join();
  const [checkedOn, setCheckedOn] = useState(totals);
  const [reason, setReason] = useState('');
  const entryIds = dancing(sheet)
    .filter(({ number }) => number !== null && numbers.includes(number))
    .map(({ entryId }) => entryId);
  const action = useAction([entryIds, reason]);

  return (
    <FormDialog
      title="Recall by hand"
      busy={action.busy}
      refusal={action.refusal}
      submitLabel={
        recalled ? `Recall these ${entryIds.length}` : `Post ${entryIds.length} recalled`
      }
      ready={entryIds.length > 0 && reason.trim() !== '' && totals === checkedOn}
      onSubmit={() => action.run(() => onRecall({ entryIds, reason: reason.trim() }), onClose)}
      onClose={onClose}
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
                  setNumbers(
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
          <Notice tone="warn">The totals have just changed. Check the ticks against them.</Notice>
          <Button onClick={() => setCheckedOn(totals)}>The ticks are right</Button>
        </>
      )}
      <TextField
        label="Reason"
        hint="Kept with the result. The judges’ marks stay as they are."
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
