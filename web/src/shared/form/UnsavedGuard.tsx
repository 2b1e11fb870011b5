import { useBeforeUnload, useBlocker } from 'react-router';
import { Button } from '@/shared/ui/Button';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { draftsOn } from './drafts';

const unsavedOn = (page: string) => draftsOn(page).length > 0;

function askBeforeUnload(event: BeforeUnloadEvent): void {
  if (unsavedOn(location.pathname)) event.preventDefault();
}

/** Asks before leaving a page with unsaved edits, which its user may believe to be in effect. */
export function UnsavedGuard() {
  useBeforeUnload(askBeforeUnload);
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      from.pathname !== to.pathname && unsavedOn(from.pathname),
  );
  if (blocker.state !== 'blocked') return null;
  return (
    <Dialog
      title="Leave without saving?"
      onClose={() => blocker.reset()}
      actions={
        <>
          <Button variant="quiet" onClick={() => blocker.proceed()}>
            Leave
          </Button>
          <CloseButton variant="primary" data-autofocus>
            Stay
          </CloseButton>
        </>
      }
    >
      <p>Your changes take effect only once you save them. They will wait here, on this device.</p>
    </Dialog>
  );
}
