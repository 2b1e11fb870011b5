import { useRef, useState } from 'react';
import { messageOf } from '@/shared/api/problem';

export interface Action {
  run: (work: () => Promise<unknown>, then?: () => void) => void;
  busy: boolean;
  /** Why the last attempt failed, as a sentence. */
  refusal: string | undefined;
}

/** One write at a time. A refusal is forgotten once the `facts` that it was met with have changed. */
export function useAction(facts: unknown): Action {
  const situation = JSON.stringify(facts);
  // A ref, to turn away a second press that comes before the next render.
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<{ words: string; situation: string }>();
  if (refusal && refusal.situation !== situation) setRefusal(undefined);

  const run: Action['run'] = (work, then) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(undefined);
    void work()
      .then(then, (error: unknown) => setRefusal({ words: messageOf(error), situation }))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  };
  return { run, busy, refusal: refusal?.words };
}
