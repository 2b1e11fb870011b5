import { useState } from 'react';
import { createPortal } from 'react-dom';
import { Problem } from '@/shared/api/problem';
import { Reauthenticate } from './Reauthenticate';

const needsProof = (error: unknown): error is Problem =>
  error instanceof Problem && error.code === 'reauthentication_required';

/**
 * For what the server allows only soon after signing in. `run` does the action, and if need be
 * asks the person to prove who they are and does it again. If they decline, it throws the server's
 * refusal. Render `dialog` anywhere.
 */
export function useSensitive() {
  const [asking, setAsking] = useState<{ onDone: () => void; onCancel: () => void }>();

  async function run<T>(action: () => Promise<T>): Promise<T> {
    try {
      return await action();
    } catch (error) {
      if (!needsProof(error)) throw error;
      await new Promise<void>((onDone, refuse) =>
        setAsking({ onDone, onCancel: () => refuse(error) }),
      ).finally(() => setAsking(undefined));
      return action();
    }
  }

  const dialog =
    asking &&
    createPortal(
      // React would pass the dialog's submit on to a form around it.
      <div onSubmit={(event) => event.stopPropagation()}>
        <Reauthenticate {...asking} />
      </div>,
      document.body,
    );
  return { run, dialog };
}
