import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useEffect,
  useId,
  useRef,
} from 'react';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { useClosing } from './useClosing';

/** The way to close the dialog around a component, if there is one. */
export const Closing = createContext<(() => void) | undefined>(undefined);

interface Props {
  title: string;
  onClose: () => void;
  /** Told at once of a wish to close, which may have to wait: a series of writes ends here. */
  onStop?: () => void;
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. Focus starts on `data-autofocus`, if anything has it. */
export function Dialog({ title, onClose, onStop, actions, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const closeWhenAnswered = useClosing(ref, onClose);
  function close(): void {
    onStop?.();
    closeWhenAnswered();
  }

  useEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  // A second Escape shuts it, whatever its owner wants.
  useEffect(() => {
    if (ref.current?.open === false) ref.current.showModal();
  });

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file chooser's cancelling bubbles up here too.
        if (event.target !== event.currentTarget) return;
        // The browser would tell of its own closing a frame late, and the next key could be lost.
        event.preventDefault();
        close();
      }}
      onClose={(event) => {
        if (!event.currentTarget.open) close();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      <Closing value={close}>
        <div className={styles.body}>{children}</div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </Closing>
    </dialog>
  );
}

/** Closes the dialog around it as Escape does. */
export function CloseButton(props: Omit<ComponentProps<typeof Button>, 'onClick'>) {
  return <Button {...props} onClick={use(Closing)} />;
}
