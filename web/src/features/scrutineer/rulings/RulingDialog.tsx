import { useState } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import forms from '../forms.module.css';
import type { Edits } from '../types';
import { blankForm, effectOf, KIND_NAMES, kindsFor, type Opening, rulingOf } from './form';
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
  const [blank] = useState({
    ...blankForm(sheet, opening.kind ?? 'noShow'),
    ...opening,
    reason: '',
  });
  const form = useForm({
    saved: blank,
    save: async ({ values }) => {
      const ruling = rulingOf(values, sheet);
      if (ruling) await onRule(ruling, values.reason.trim());
    },
    onDone: onClose,
  });
  const { values } = form;

  return (
    <Dialog title="Make a ruling" onClose={onClose}>
      <Form
        form={form}
        submitLabel={`Record ${KIND_NAMES[values.kind].toLowerCase()}`}
        ready={rulingOf(values, sheet) !== undefined && values.reason.trim() !== ''}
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
                data-autofocus={kind === values.kind || undefined}
                checked={kind === values.kind}
                onChange={() => form.set({ ...blankForm(sheet, kind), entryId: values.entryId })}
              />
              {KIND_NAMES[kind]}
            </label>
          ))}
        </fieldset>
        <p id="ruling-effect" role="status" className={styles.effect}>
          {effectOf(values.kind, sheet.isFinal)}
        </p>
        <RulingFields sheet={sheet} form={values} nameOf={nameOf} edit={form.set} />
        <TextField
          label="Reason"
          hint="Only staff see it."
          autoComplete="off"
          {...form.field('reason')}
        />
      </Form>
    </Dialog>
  );
}
