import type { ComponentProps } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { Form } from '@/shared/form/Form';
import { NextStep } from './NextStep';

/** A tab's form. Once saved, it points to the next thing to set up. */
export function SettingsForm({ extra, ...props }: ComponentProps<typeof Form>) {
  const archived = useCompetition().data?.archived;
  const saved = !props.form.dirty && props.form.write.done;
  return (
    <Form
      {...props}
      readOnly={archived}
      extra={
        <>
          {extra}
          {saved && <NextStep />}
        </>
      }
    />
  );
}
