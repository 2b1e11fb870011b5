import { useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import forms from '../forms.module.css';
import type { Edits } from '../types';
import {
  blankForm,
  effectOf,
  type Form,
  KIND_NAMES,
  kindsFor,
  type Opening,
  rulingOf,
} from './form';
import { RulingFields } from './RulingFields';
import styles from './rulings.module.css';

interface Props {
  sheet: Sheet;
  opening: Opening;
  nameOf: (number: number) => string;
  onRule: Edits['rule'];
  onClose: () => void;
}

export function RulingDialog({ sheet, opening, nameOf, onRule, onClose }: Props) {
  const [form, setForm] = useState<Form>({
    ...blankForm(sheet, opening.kind ?? 'noShow'),
    ...opening,
  });
  const [reason, setReason] = useState('');
  const ruling = rulingOf(form, sheet);
  const action = useAction([ruling, reason]);

  return (
    <FormDialog
      title="Make a ruling"
      busy={action.busy}
      refusal={action.refusal}
      submitLabel={`Record ${KIND_NAMES[form.kind].toLowerCase()}`}
      ready={ruling !== undefined && reason.trim() !== ''}
      onSubmit={() => ruling && action.run(() => onRule(ruling, reason.trim()), onClose)}
      onClose={onClose}
    >
      <fieldset
        className={forms.choices}
        aria-label="Kind of ruling"
        aria-describedby="ruling-effect"
      >
        {kindsFor(sheet).map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              name="kind"
              data-autofocus={kind === form.kind || undefined}
              checked={kind === form.kind}
              onChange={() => setForm({ ...blankForm(sheet, kind), entryId: form.entryId })}
            />
            {KIND_NAMES[kind]}
          </label>
        ))}
      </fieldset>
      <p id="ruling-effect" role="status" className={styles.effect}>
        {effectOf(form.kind, sheet.isFinal)}
      </p>
      <RulingFields
        sheet={sheet}
        form={form}
        nameOf={nameOf}
        edit={(change) => setForm({ ...form, ...change })}
      />
      <TextField
        label="Reason"
        hint="Only staff see it."
        autoComplete="off"
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
