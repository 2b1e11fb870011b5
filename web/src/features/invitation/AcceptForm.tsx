import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { goOn } from '@/domain/signIn/singleSignOn';
import { useFinishSignIn } from '@/domain/signIn/useFinishSignIn';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { Notice } from '@/shared/ui/States';
import styles from './InvitationScreen.module.css';

interface Props {
  token: string;
  invitation: Schemas['InvitationPreview'];
  signedInAs: string | undefined;
}

export function AcceptForm({ token, invitation: { email, hasAccount }, signedInAs }: Props) {
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { admit, codeForm } = useFinishSignIn(() => void navigate('/', { replace: true }));
  const known = signedInAs?.toLowerCase() === email.toLowerCase();

  const accept = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST('/api/v1/invitation/accept', {
          body: known ? { token } : hasAccount ? { token, password } : { token, name, password },
        }),
      ),
    onSuccess: async (session) => {
      await admit(session);
      await goOn(navigate, '/admin');
    },
  });
  const errors = fieldErrors(accept.error);

  if (codeForm) return codeForm;
  return (
    <MutationForm
      mutation={accept}
      fields={known ? [] : hasAccount ? ['password'] : ['name', 'password']}
      submitLabel="Accept invitation"
    >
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
        <TextField
          label="Your name"
          autoComplete="name"
          required
          error={errors.name}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      {!known && (
        <PasswordField
          label={hasAccount ? 'Your password' : 'Choose a password'}
          fresh={!hasAccount}
          hint="You already have an account. It works for every competition here."
          error={errors.password}
          value={password}
          onChange={setPassword}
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
    </MutationForm>
  );
}
