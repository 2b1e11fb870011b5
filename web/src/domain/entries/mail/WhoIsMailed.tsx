import { useId } from 'react';
import { useSendsMail } from '@/domain/site/site';
import { useCan } from '@/shared/api/session';
import styles from './WhoIsMailed.module.css';
import type { Notify } from './useNotify';

/** Says what mail a change sends. An admin can choose to send none. */
export function WhoIsMailed({ notify, children }: { notify: Notify; children: string }) {
  const id = useId();
  const admin = useCan('organize');
  if (!useSendsMail()) {
    return <p className={styles.note}>This server sends no mail, so nobody is emailed.</p>;
  }
  if (!admin) return <p className={styles.note}>{children}</p>;
  return (
    <div className={styles.choice}>
      <label>
        <input
          type="checkbox"
          checked={notify.on}
          aria-describedby={id}
          onChange={({ target }) => notify.set(target.checked)}
        />
        Email them
      </label>
      <p id={id} className={styles.note}>
        {notify.on ? children : 'Nobody will be emailed.'}
      </p>
    </div>
  );
}
