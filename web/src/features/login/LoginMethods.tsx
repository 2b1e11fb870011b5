import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { type Provider, PROVIDER_NAMES } from '@/domain/signIn/providers';
import { signInOptionsQuery } from '@/domain/signIn/queries';
import shared from '@/domain/signIn/signIn.module.css';
import { useSendsMail } from '@/domain/site/site';
import type { Schemas } from '@/shared/api/types';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import styles from './login.module.css';
import { LoginStep } from './LoginStep';
import { MailForm, type Mailing, MAILINGS } from './MailForm';
import { PasswordForm } from './PasswordForm';
import { Providers } from './Providers';

interface Props {
  site: Schemas['Site'];
  /** A provider that the person has signed in with, but that is not linked to an account yet. */
  pending: Provider | null;
  /** The address that it has for them, which they have yet to confirm. */
  pendingEmail: string | null;
}

/** All the sign-in methods. The typed address is kept when the person switches between them. */
export function LoginMethods({ site, pending, pendingEmail }: Props) {
  const providers = useQuery(signInOptionsQuery).data?.providers ?? [];
  const canMail = useSendsMail();
  const toConfirm = canMail && pendingEmail;
  const [mailing, setMailing] = useState<Mailing | undefined>(toConfirm ? 'signIn' : undefined);
  const [email, setEmail] = useState(pendingEmail ?? '');

  const address = {
    email: email.trim(),
    emailField: (
      <TextField
        label="Email"
        type="email"
        name="email"
        autoComplete="username"
        autoFocus
        required
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
    ),
  };
  const choice = (label: string, to?: Mailing) => (
    <button type="button" className={shared.textButton} onClick={() => setMailing(to)}>
      {label}
    </button>
  );

  return (
    <LoginStep title={mailing ? MAILINGS[mailing].title : 'Sign in'} note={<Note site={site} />}>
      {pending && (
        <Notice>
          {PROVIDER_NAMES[pending]} alone can’t tell us which account is yours.{' '}
          {toConfirm
            ? 'Confirm your address once, in this browser, and you can link it for next time.'
            : 'Sign in another way or create an account, in this browser, and you can link it for next time.'}
        </Notice>
      )}
      {mailing ? (
        <MailForm key={mailing} mode={mailing} {...address} />
      ) : (
        <PasswordForm {...address} />
      )}
      {!mailing && canMail && (
        <div className={shared.links}>
          {choice('Email me a link', 'signIn')}
          {choice('Forgot password?', 'resetPassword')}
        </div>
      )}
      {(!mailing || mailing === 'signUp') && (
        <Providers
          providers={providers.filter((provider) => provider !== pending)}
          platformUrl={site.platformUrl}
        />
      )}
      {mailing ? (
        <p className={styles.other}>{choice('Back to signing in')}</p>
      ) : (
        canMail && <p className={styles.other}>New here? {choice('Create an account', 'signUp')}</p>
      )}
    </LoginStep>
  );
}

function Note({ site }: Pick<Props, 'site'>) {
  return site.competition ? (
    <>
      Judges open their private link or <Link to="/judges">type their code</Link>. Anyone can{' '}
      <Link to="/live">follow live</Link> with no account.
    </>
  ) : (
    <>
      Results and schedules need no account: <Link to="/">find your competition</Link>.
    </>
  );
}
