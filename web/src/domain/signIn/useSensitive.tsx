import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Problem } from '@/shared/api/problem';
import { Reauthenticate } from './Reauthenticate';

const needsSignIn = (error: unknown): error is Problem =>
  error instanceof Problem && error.code === 'reauthentication_required';

/**
 * For actions that the server allows only soon after signing in. `run` tries the action; if need be
 * it asks the person to sign in again, and retries. If they cancel, or the component has gone, it
 * throws the server's refusal. Render `dialog` anywhere.
 */
export function useSensitive() {
  const [asking, setAsking] = useState<{ onDone: () => void; onCancel: () => void }>();

  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => void (mounted.current = false);
  }, []);

  async function run<T>(action: () => Promise<T>): Promise<T> {
    try {
      return await action();
    } catch (error) {
      if (!needsSignIn(error) || !mounted.current) throw error;
      await new Promise<void>((onDone, refuse) =>
        setAsking({ onDone, onCancel: () => refuse(error) }),
      ).finally(() => setAsking(undefined));
      return action();
    }
  }

  return { run, dialog: asking && createPortal(<Reauthenticate {...asking} />, document.body) };
}
