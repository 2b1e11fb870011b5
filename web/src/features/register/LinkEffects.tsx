import { VOUCHING } from '@/domain/entries/words';
import styles from './register.module.css';

/** All that using a mailed link will do. */
export function LinkEffects({ email, confirms }: { email: string; confirms: boolean }) {
  return (
    <ul className={styles.effects} aria-label="What this does">
      {confirms && <li>This makes these entries, and emails any partner about them.</li>}
      <li>
        {confirms ? 'It' : 'This'} signs you in as <b>{email}</b>, and makes an account if there is
        none.
      </li>
      <li>
        It accepts whatever this address is invited to here: a dancer’s entries, or a team to
        captain.
      </li>
      {confirms && <li>{VOUCHING}</li>}
    </ul>
  );
}
