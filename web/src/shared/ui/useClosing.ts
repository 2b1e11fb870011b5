import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { queryClient } from '@/shared/api/queryClient';

const AT_WORK = '[aria-busy="true"]';
const FAILURE = '[role="alert"], [aria-invalid="true"]';

/**
 * Closes a dialog, but not before its busy controls have had their answers, and not at all if one
 * is a failure: that would leave a person believing that something was saved.
 */
export function useClosing(dialog: RefObject<HTMLDialogElement | null>, onClose: () => void) {
  const waiting = useRef(false);
  const holds = (selector: string) => Boolean(dialog.current?.querySelector(selector));

  const changed = useEffectEvent(() => {
    if (!waiting.current || holds(AT_WORK)) return;
    waiting.current = false;
    if (!holds(FAILURE)) onClose();
  });
  useEffect(() => {
    const observer = new MutationObserver(() => changed());
    const watched = { subtree: true, childList: true, attributeFilter: ['aria-busy'] };
    if (dialog.current) observer.observe(dialog.current, watched);
    return () => observer.disconnect();
  }, [dialog]);

  return function close(): void {
    // A `useWrite` reports its own failure once the dialog has gone.
    waiting.current = holds(AT_WORK) && !queryClient.isMutating({ mutationKey: ['write'] });
    if (!waiting.current) onClose();
    // The browser shuts it at a second Escape, whatever we want.
    else if (dialog.current?.open === false) dialog.current.showModal();
  };
}
