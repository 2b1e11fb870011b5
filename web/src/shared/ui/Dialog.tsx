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

/** The way to close the dialog around a component, if there is one. */
export const Closing = createContext<(() => void) | undefined>(undefined);

interface Props {
  title: string;
  onClose: () => void;
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. Focus starts on `data-autofocus`, if anything has it. */
export function Dialog({ title, onClose, actions, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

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
        onClose();
      }}
      onClose={(event) => {
        if (!event.currentTarget.open) onClose();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      <Closing value={onClose}>
        <div className={styles.body}>{children}</div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </Closing>
    </dialog>
  );
}

/** Closes the dialog around it as Escape does. */
export function CloseButton(props: Omit<ComponentProps<typeof Button>, 'onClick'>) {
  const close = use(Closing);
  return <Button {...props} onClick={() => close?.()} />;
}
