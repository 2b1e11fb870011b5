import type { ComponentProps } from 'react';
import { Form } from './Form';
import type { AnyForm } from './useForm';

interface Props extends Omit<ComponentProps<typeof Form>, 'form'> {
  /** Called within the key press or click itself. */
  onSubmit: () => void;
  write?: AnyForm['write'];
}

const nothing = () => undefined;
const IDLE: AnyForm['write'] = { busy: false, done: false, error: null, failure: undefined };

/** A `Form` that is not an edit of a saved value. Its owner holds the input and makes the write. */
export function PlainForm({ onSubmit, write = IDLE, ...props }: Props) {
  const form: AnyForm = {
    submit: onSubmit,
    write,
    dirty: true,
    conflicts: [],
    discard: nothing,
    undo: undefined,
    takeTheirs: nothing,
    overwrite: nothing,
    view: { shown: new Set(), submitCount: 0, onPage: false, invalid: false },
  };
  return <Form form={form} {...props} />;
}
