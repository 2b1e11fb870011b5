import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { whyHeld } from '../words';
import styles from './form.module.css';
import { SentHeading } from './SentHeading';

/** Takes the place of a form whose dancer was entered already, without the sender's address. */
export function Held({ skipped, waitsFor }: Schemas['Confirmation']) {
  return (
    <div className={styles.mailed}>
      <SentHeading>Your form is waiting</SentHeading>
      <p>{whyHeld({ dancer: 'This dancer', waitsFor: waitsFor ?? 'an organizer' })}</p>
      {skipped.map((reason) => (
        <Notice key={reason} tone="warn">
          {reason}
        </Notice>
      ))}
      <div className={styles.actions}>
        <ButtonLink to="/updateEntries">See your entries</ButtonLink>
      </div>
    </div>
  );
}
