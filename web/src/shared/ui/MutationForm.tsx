import { type ReactNode, useEffect, useRef } from 'react';
import { formError } from '@/shared/api/fieldErrors';
import { Button } from './Button';
import { CloseButton } from './Dialog';
import styles from './MutationForm.module.css';
import { Notice } from './States';

interface Props {
  mutation: { mutate: () => void; isPending: boolean; error: unknown };
  /** The fields that show their own errors. Any other refusal is shown above the button. */
  fields?: readonly string[];
  submitLabel: string;
  danger?: boolean;
  /** Offers to close the dialog around it. A form without it has one wide button. */
  cancellable?: boolean;
  children?: ReactNode;
}

/** A form that keeps what was typed when it is refused, and goes to the field at fault. */
export function MutationForm(props: Props) {
  const { mutation, fields = [], submitLabel, danger, cancellable, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const refusal = formError(mutation.error, fields);

  useEffect(() => {
    if (mutation.error) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [mutation.error]);

  return (
    <form
      ref={form}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        mutation.mutate();
      }}
    >
      {children}
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      <div className={cancellable ? styles.buttons : styles.wide}>
        {cancellable && <CloseButton variant="quiet">Cancel</CloseButton>}
        <Button
          type="submit"
          variant={danger ? 'danger' : 'primary'}
          size={cancellable ? 'medium' : 'large'}
          busy={mutation.isPending}
        >
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
