import { type ComponentProps, type ReactNode, use, useEffect, useRef } from 'react';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { CloseButton, Closing } from '@/shared/ui/Dialog';
import styles from './Form.module.css';
import { Problems } from './Problems';
import { SaveBar } from './SaveBar';
import type { AnyForm } from './useForm';

interface Props {
  form: AnyForm;
  submitLabel?: string;
  closeLabel?: string;
  /** False while there is nothing fit to submit. */
  ready?: boolean;
  /** Submitting destroys something. */
  danger?: boolean;
  /** Ends in one wide button even in a dialog, for a form that is only part of it. */
  wide?: boolean;
  /** Shows the fields, and no way to change them. */
  readOnly?: boolean;
  /** Set apart from the form's own buttons: other things to do, or to know before saving. */
  extra?: ReactNode;
  children?: ReactNode;
}

/** It ends in a dialog's buttons, in a save bar if the form has a `draft`, or in one wide button. */
export function Form(props: Props) {
  const { form, submitLabel = 'Save', closeLabel = 'Cancel', danger, readOnly, extra } = props;
  const { busy } = form.write;
  const { onPage } = form.view;
  const inDialog = use(Closing) !== undefined && !props.wide;
  const ready = (props.ready ?? true) && form.conflicts.length === 0 && (form.dirty || !onPage);

  const submit = (
    // Not `disabled`, which would drop the keyboard's focus on every save.
    <Button
      type="submit"
      className={styles.submit}
      variant={danger ? 'danger' : 'primary'}
      size={inDialog || onPage ? 'medium' : 'large'}
      aria-disabled={!ready || busy}
      aria-busy={busy || undefined}
    >
      {submitLabel}
    </Button>
  );

  const end = inDialog ? (
    <div className={styles.foot}>
      <Problems form={form} />
      {extra && <div className={styles.extra}>{extra}</div>}
      <div className={styles.buttons}>
        {form.undo && (
          <Button variant="quiet" onClick={form.undo}>
            Undo
          </Button>
        )}
        <CloseButton variant="quiet">{closeLabel}</CloseButton>
        {submit}
      </div>
    </div>
  ) : onPage ? (
    <SaveBar form={form} extra={extra} submit={submit} />
  ) : (
    <>
      <Problems form={form} />
      {submit}
      {extra}
    </>
  );

  return (
    <BareForm form={form} ready={ready} className={classes(styles.form, onPage && styles.page)}>
      {props.children && (
        <fieldset role="none" className={styles.fields} disabled={readOnly}>
          {props.children}
        </fieldset>
      )}
      {!readOnly && end}
    </BareForm>
  );
}

type BareProps = Pick<Props, 'form' | 'ready'> & ComponentProps<'form'>;

/** A form with its own layout. Its children include the submit button, and then `Problems`. */
export function BareForm({ form, ready = true, ...attributes }: BareProps) {
  const { busy } = form.write;
  const { submitCount } = form.view;
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (submitCount > 0 && !busy) {
      element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    }
  }, [submitCount, busy]);

  return (
    <form
      {...attributes}
      ref={element}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass it on to a form around this one's dialog.
        event.stopPropagation();
        if (ready && form.conflicts.length === 0) form.submit();
      }}
    />
  );
}
