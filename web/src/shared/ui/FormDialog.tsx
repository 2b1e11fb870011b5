import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import styles from './FormDialog.module.css';
import { Notice } from './States';

interface Props {
  title: string;
  submitLabel: string;
  closeLabel?: string;
  ready?: boolean;
  busy: boolean;
  /** Closing waits for a write that is on its way, and is called off if that fails. */
  awaitsAnswer?: boolean;
  /** Submitting destroys something. */
  danger?: boolean;
  refusal: string | undefined;
  /** Other things to do with the subject, set apart from the form's own buttons. */
  aside?: ReactNode;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that keeps what was typed, and says why, when the server refuses it. */
export function FormDialog({
  title,
  submitLabel,
  closeLabel = 'Cancel',
  ready = true,
  busy,
  awaitsAnswer,
  danger,
  refusal,
  aside,
  onSubmit,
  onClose,
  children,
}: Props) {
  const form = useRef<HTMLFormElement>(null);
  const leaving = useRef(false);
  const answered = useEffectEvent(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    if (leaving.current && !refusal) onClose();
    leaving.current = false;
  });
  useEffect(() => {
    if (!busy) answered();
  }, [busy]);

  function close(): void {
    if (busy && awaitsAnswer) leaving.current = true;
    else onClose();
  }

  return (
    <Dialog title={title} onClose={close}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) onSubmit();
        }}
      >
        <div className={styles.fields}>{children}</div>
        <div className={styles.foot}>
          {refusal && <Notice tone="bad">{refusal}</Notice>}
          {aside && <div className={styles.aside}>{aside}</div>}
          <div className={styles.buttons}>
            <Button variant="quiet" onClick={close}>
              {closeLabel}
            </Button>
            <Button
              variant={danger ? 'danger' : 'primary'}
              type="submit"
              disabled={!ready}
              busy={busy}
            >
              {submitLabel}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
