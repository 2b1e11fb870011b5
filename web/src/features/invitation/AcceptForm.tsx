import { Link, useNavigate } from 'react-router';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { continueTo } from '@/domain/signIn/singleSignOn';
import { useFinishSignIn } from '@/domain/signIn/useFinishSignIn';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import styles from './InvitationScreen.module.css';

interface Props {
  token: string;
  invitation: Schemas['InvitationPreview'];
  signedInAs: string | undefined;
}

export function AcceptForm({ token, invitation: { email, hasAccount }, signedInAs }: Props) {
  const navigate = useNavigate();
  const { finishSignIn, codeForm } = useFinishSignIn(() => void navigate('/', { replace: true }));
  const known = signedInAs?.toLowerCase() === email.toLowerCase();

  const form = useForm({
    saved: { name: '', password: '' },
    save: async ({ values: { name, password } }) => {
      const body = known ? { token } : hasAccount ? { token, password } : { token, name, password };
      await finishSignIn(await unwrap(api.POST('/api/v1/invitation/accept', { body })));
      await continueTo(navigate, '/admin');
    },
  });

  if (codeForm) return codeForm;
  return (
    <Form form={form} submitLabel="Accept invitation">
      {signedInAs && !known && (
        <Notice tone="warn">
          You are signed in as {signedInAs}. Accepting signs you in as {email} instead.
        </Notice>
      )}
      <TextField
        label="Email"
        className={styles.fixed}
        type="email"
        autoComplete="username"
        readOnly
        value={email}
      />
      {!known && !hasAccount && (
        <TextField label="Your name" autoComplete="name" required {...form.field('name')} />
      )}
      {!known && (
        <PasswordField
          label={hasAccount ? 'Your password' : 'Choose a password'}
          isNew={!hasAccount}
          hint="You already have an account. It works for every competition here."
          {...form.field('password')}
        />
      )}
      {!known && hasAccount && !signedInAs && (
        <p className={styles.other}>
          No password, or forgotten it?{' '}
          <Link to="/login" target="_blank">
            Use another way in a new tab
          </Link>
          , then come back.
        </p>
      )}
    </Form>
  );
}
