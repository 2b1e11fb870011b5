import { NavLink } from 'react-router';
import { messageOf } from '@/shared/api/problem';
import { signOut, useSession } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { Notice } from '@/shared/ui/States';
import styles from './PlatformFrame.module.css';

export function AccountLinks() {
  const session = useSession();
  const leaving = useWrite(signOut);
  if (session.isPending) return null;
  if (!session.data?.account) {
    return (
      <nav aria-label="Account" className={styles.links}>
        <NavLink to="/login">Sign in</NavLink>
      </nav>
    );
  }
  return (
    <>
      <nav aria-label="Account" className={`${styles.links} ${styles.signedIn}`}>
        <NavLink to="/record">My record</NavLink>
        <NavLink to="/account">Account</NavLink>
        {session.data.operator && <NavLink to="/operator">Operator console</NavLink>}
        <button type="button" disabled={leaving.busy} onClick={() => leaving.run()}>
          Sign out
        </button>
      </nav>
      {leaving.error && (
        <Notice tone="bad">You’re still signed in. {messageOf(leaving.error)}</Notice>
      )}
    </>
  );
}
