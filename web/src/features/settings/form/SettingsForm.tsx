import type { ComponentProps } from 'react';
import { isReadOnly, useCompetition } from '@/domain/competition/queries';
import { Form } from '@/shared/form/Form';
import { NextStep } from './NextStep';

/** A tab's form. Once saved, it points to the next thing to set up. */
export function SettingsForm({ extra, ...props }: ComponentProps<typeof Form>) {
  const readOnly = isReadOnly(useCompetition().data);
  const saved = !props.form.dirty && props.form.write.done;
  return (
    <Form
      {...props}
      readOnly={readOnly}
      extra={
        <>
          {extra}
          {saved && <NextStep />}
        </>
      }
    />
  );
}
