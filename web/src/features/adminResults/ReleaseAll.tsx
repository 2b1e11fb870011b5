import { useEffect, useRef, useState } from 'react';
import { count } from '@/domain/competition/words';
import type { PostedEvent } from '@/domain/scrutineering/results';
import { useAction } from '@/domain/scrutineering/useAction';
import { messageOf, Problem } from '@/shared/api/problem';
import { FormDialog } from '@/shared/ui/FormDialog';
import { release, reread } from './api';
import styles from './results.module.css';

/** Asks first, because withholding can't make people forget what they saw. */
export function ReleaseAll({ events, onClose }: { events: PostedEvent[]; onClose: () => void }) {
  const [left, setLeft] = useState(events);
  const [refusals, setRefusals] = useState<string[]>([]);
  const action = useAction(null);
  const going = useRef(false);
  useEffect(() => () => void (going.current = false), []);

  /** One final's refusal does not hold up the others. Closing the dialog does. */
  async function releaseEach(): Promise<void> {
    const refused: string[] = [];
    setRefusals([]);
    going.current = true;
    for (const event of left) {
      if (!going.current) break;
      try {
        await release(event);
        setLeft((all) => all.filter((other) => other !== event));
      } catch (error) {
        if (error instanceof Problem && error.transient) throw error;
        refused.push(`${event.name}: ${messageOf(error)}`);
      }
    }
    setRefusals(refused);
    if (refused.length === 0 && going.current) onClose();
  }

  return (
    <FormDialog
      title={
        action.busy ? `Releasing: ${left.length} to go` : `Release ${count(left.length, 'final')}?`
      }
      closeLabel={action.busy ? 'Stop' : 'Cancel'}
      submitLabel="Release"
      busy={action.busy}
      refusal={action.refusal ?? refusals.join(' ')}
      onSubmit={() => action.run(() => reread(releaseEach()))}
      onStop={() => (going.current = false)}
      onClose={onClose}
    >
      <p>Every place in these is public at once, on phones and on the big screens.</p>
      <ul className={styles.names}>
        {left.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
    </FormDialog>
  );
}
