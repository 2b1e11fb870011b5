import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from './Button';
import { CloseButton, Dialog } from './Dialog';
import styles from './FormDialog.module.css';
import { Notice } from './States';

interface Props {
  title: string;
  submitLabel: string;
  closeLabel?: string;
  ready?: boolean;
  busy: boolean;
  /** Submitting destroys something. */
  danger?: boolean;
  refusal: string | undefined;
  /** Other things to do with the subject, set apart from the form's own buttons. */
  aside?: ReactNode;
  onSubmit: () => void;
  onClose: () => void;
  onStop?: () => void;
  children: ReactNode;
}

/** A dialog that keeps what was typed, and says why, when the server refuses it. */
export function FormDialog({
  title,
  submitLabel,
  closeLabel = 'Cancel',
  ready = true,
  busy,
  danger,
  refusal,
  aside,
  onSubmit,
  onClose,
  onStop,
  children,
}: Props) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!busy) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [busy]);

  return (
    <Dialog title={title} onClose={onClose} onStop={onStop}>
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
            <CloseButton variant="quiet">{closeLabel}</CloseButton>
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
