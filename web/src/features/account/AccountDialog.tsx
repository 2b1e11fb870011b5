import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { Form } from '@/shared/form/Form';
import { type FormOf, useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { accountChanged } from './api';

interface Props<Values extends FieldValues> {
  title: string;
  submitLabel?: string;
  danger?: boolean;
  saved: Values;
  save: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: (form: FormOf<Values>) => ReactNode;
}

/** A change to the account, which asks for a fresh sign-in if the server wants one. */
export function AccountDialog<Values extends FieldValues>(props: Props<Values>) {
  const { title, saved, save, onClose, children, ...frame } = props;
  const { run, dialog } = useSensitive();
  const form = useForm({
    saved,
    save: ({ values }) => run(() => save(values)),
    refresh: accountChanged,
    onDone: onClose,
  });
  return (
    <>
      <Dialog title={title} onClose={onClose}>
        <Form form={form} {...frame}>
          {children(form)}
        </Form>
      </Dialog>
      {dialog}
    </>
  );
}
