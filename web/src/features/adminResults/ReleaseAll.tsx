import { useEffect, useRef, useState } from 'react';
import { count } from '@/domain/competition/words';
import type { PostedEvent } from '@/domain/scrutineering/results';
import { messageOf, Problem } from '@/shared/api/problem';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { release, rereadResults } from './api';
import styles from './results.module.css';

/** Asks first, because withholding can't make people forget what they saw. */
export function ReleaseAll({ events, onClose }: { events: PostedEvent[]; onClose: () => void }) {
  const [left, setLeft] = useState(events);
  const closed = useRef(false);
  useEffect(() => {
    closed.current = false;
    return () => void (closed.current = true);
  }, []);

  /** Continues past a final that is refused, and stops when the dialog is closed. */
  async function releaseEach(): Promise<void> {
    const refusals: string[] = [];
    for (const event of left) {
      try {
        await release(event);
        setLeft((all) => all.filter((other) => other !== event));
      } catch (error) {
        if (error instanceof Problem && error.transient) throw error;
        refusals.push(`${event.name}: ${messageOf(error)}`);
      }
      if (closed.current) break;
    }
    if (refusals.length > 0) throw new Problem(409, 'not_released', refusals.join(' '));
  }

  const form = useForm({ saved: {}, save: releaseEach, refresh: rereadResults, onDone: onClose });
  const { busy } = form.write;

  return (
    <Dialog
      title={busy ? `Releasing: ${left.length} to go` : `Release ${count(left.length, 'final')}?`}
      onClose={onClose}
    >
      <Form form={form} submitLabel="Release" closeLabel={busy ? 'Stop' : 'Cancel'}>
        <p>Every place in these is public at once, on phones and on the big screens.</p>
        <ul className={styles.names}>
          {left.map(({ id, name }) => (
            <li key={id}>{name}</li>
          ))}
        </ul>
      </Form>
    </Dialog>
  );
}
