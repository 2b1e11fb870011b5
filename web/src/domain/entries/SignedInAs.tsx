import type { ReactNode } from 'react';
import { messageOf } from '@/shared/api/problem';
import { signOut } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './SignedInAs.module.css';

/** The foot of a dancer's or a captain's page. The children lead to their other pages. */
export function SignedInAs({ email, children }: { email: string; children?: ReactNode }) {
  const leave = useWrite(signOut);
  return (
    <>
      {leave.error && <Notice tone="bad">{messageOf(leave.error)}</Notice>}
      <div className={styles.foot}>
        <p>Signed in as {email}</p>
        {children}
        <ButtonLink size="small" to="/account">
          Account
        </ButtonLink>
        <Button size="small" busy={leave.busy} onClick={() => leave.run()}>
          Sign out
        </Button>
      </div>
    </>
  );
}
