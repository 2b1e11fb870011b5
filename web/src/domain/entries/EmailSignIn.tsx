import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import { loginPath } from '@/domain/signIn/destination';
import styles from '@/domain/signIn/signIn.module.css';
import { useSendsMail } from '@/domain/site/site';
import { api, unwrap } from '@/shared/api/client';
import { useSession } from '@/shared/api/session';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';

/** Dancers and captains need no password: a link in the mail signs them in. */
export function EmailSignIn() {
  const location = useLocation();
  // Someone whose address is unverified can be signed in and still need the mail.
  const signedIn = useSession().data?.account;
  const sendsMail = useSendsMail();
  // The address stays in its field once the link is sent, for sending it again.
  const [sentTo, setSentTo] = useState('');
  const form = useForm({
    saved: { email: sentTo },
    save: ({ values }) => unwrap(api.POST('/api/v1/sign-in-links', { body: values })),
    onDone: (_, { email }) => setSentTo(email),
  });
  if (!sendsMail) {
    return (
      <div className={styles.methods}>
        <Notice>
          This server sends no mail, so it can’t send you a link. The organizers can make any change
          for you.
        </Notice>
        {!signedIn && <Link to={loginPath(location)}>Sign in with a password</Link>}
      </div>
    );
  }
  return (
    <div className={styles.methods}>
      <Form form={form} wide submitLabel={form.write.done ? 'Send it again' : 'Email me a link'}>
        <TextField
          label="Your email"
          type="email"
          autoComplete="email"
          required
          hint="We mail you a link that signs you in, with no password."
          {...form.field('email')}
        />
        {form.write.done && (
          <Notice tone="good">
            A link is on its way to <b>{sentTo}</b>. If it doesn’t come, look in your spam folder.
          </Notice>
        )}
      </Form>
      {!signedIn && <Link to={loginPath(location)}>Use a password or another way</Link>}
    </div>
  );
}
