import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import { loginPath } from '@/domain/signIn/destination';
import styles from '@/domain/signIn/signIn.module.css';
import { useSendsMail } from '@/domain/site/site';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { useSession } from '@/shared/api/session';
import { TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { Notice } from '@/shared/ui/States';

/** Dancers and captains need no password: a link in the mail signs them in. */
export function EmailSignIn() {
  const location = useLocation();
  // Someone whose address is unverified can be signed in and still need the mail.
  const signedIn = useSession().data?.account;
  const sendsMail = useSendsMail();
  const [email, setEmail] = useState('');
  const send = useMutation({
    mutationFn: () => unwrap(api.POST('/api/v1/sign-in-links', { body: { email } })),
  });
  if (!sendsMail) {
    return (
      <div className={styles.methods}>
        <Notice>
          This server sends no mail, so it can’t send you a link. The organisers can make any change
          for you.
        </Notice>
        {!signedIn && <Link to={loginPath(location)}>Sign in with a password</Link>}
      </div>
    );
  }
  return (
    <div className={styles.methods}>
      <MutationForm
        mutation={send}
        fields={['email']}
        submitLabel={send.isSuccess ? 'Send it again' : 'Email me a link'}
      >
        <TextField
          label="Your email"
          type="email"
          autoComplete="email"
          required
          hint="We mail you a link that signs you in, with no password."
          error={fieldErrors(send.error).email}
          value={email}
          onChange={(event) => {
            setEmail(event.target.value);
            send.reset();
          }}
        />
        {send.isSuccess && (
          <Notice tone="good">
            A link is on its way to <b>{email}</b>. If it doesn’t come, look in your spam folder.
          </Notice>
        )}
      </MutationForm>
      {!signedIn && <Link to={loginPath(location)}>Use a password or another way</Link>}
    </div>
  );
}
