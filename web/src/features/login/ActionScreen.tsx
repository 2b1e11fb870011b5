import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { KeepPassword } from '@/domain/signIn/KeepPassword';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { storeSession } from '@/domain/signIn/singleSignOn';
import { api, unwrap } from '@/shared/api/client';
import { messageOf, Problem } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { signOut, useSession } from '@/shared/api/session';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Awaiting, Notice } from '@/shared/ui/States';
import { actionOf, effectsOf, type Preview } from './actions';
import { Finish } from './Finish';
import styles from './login.module.css';
import { LoginStep } from './LoginStep';

/** Opening the link changes nothing, since mail scanners open links too. */
export default function ActionScreen() {
  const token = useLocation().hash.slice(1);
  const session = useSession();
  const preview = queries.useQuery(
    'post',
    '/api/v1/account-link',
    { body: { token } },
    {
      enabled: token !== '' && !session.isPending,
      staleTime: Infinity,
      gcTime: 0,
    },
  );
  // Whether the link works here depends on who is signed in, which another tab can change.
  const blockedFor = preview.data?.needsSignIn && session.data?.account?.id;
  const { refetch } = preview;
  useEffect(() => {
    if (blockedFor) void refetch();
  }, [blockedFor, refetch]);

  if (!token || (preview.error instanceof Problem && preview.error.code === 'link_invalid')) {
    return (
      <LoginStep title="This link no longer works">
        <p>It has been used, has expired, or was cut short. You can ask for another.</p>
        <ButtonLink to="/login" variant="primary" size="large">
          Go to sign-in
        </ButtonLink>
      </LoginStep>
    );
  }
  if (!preview.data) return <Awaiting query={preview} />;
  return <Act key={token} token={token} preview={preview.data} />;
}

function Act({ token, preview }: { token: string; preview: Preview }) {
  const { email, newAccount, needsSignIn, needsCode } = preview;
  const removesPassword = preview.effects.includes('removesPassword');
  const { title, lead, warning, needsPassword, button, done } = actionOf(preview);
  const session = useSession().data;
  const current = session?.account?.email;
  const form = useForm({
    saved: { name: '', password: '', currentPassword: '', code: '' },
    save: async ({ values: { name, password, currentPassword, code } }) => {
      const body = {
        token,
        ...(newAccount && { name }),
        ...(needsPassword && { password }),
        ...(removesPassword && currentPassword && { currentPassword }),
        ...(needsCode && { code }),
      };
      const answer = await unwrap(api.POST('/api/v1/account-link/use', { body }));
      storeSession(answer.session);
      return answer;
    },
  });
  const leave = useWrite(signOut);

  const { answer } = form.write;
  if (answer) {
    if (!done || !current || session.needsSecondFactor) return <Finish next={answer.next} />;
    return (
      <LoginStep title={done}>
        <p>
          You are signed in as <b>{current}</b>.
        </p>
        <ButtonLink to="/account" replace variant="primary" size="large">
          See your account
        </ButtonLink>
      </LoginStep>
    );
  }
  if (needsSignIn) {
    return (
      <LoginStep title={title}>
        <p>First sign in to the account that asked for this. Then come back to this tab.</p>
        {current ? (
          <Button busy={leave.busy} onClick={() => leave.run()}>
            Sign out of {current}
          </Button>
        ) : (
          <ButtonLink to="/login" target="_blank" variant="primary" size="large">
            Sign in, in a new tab
          </ButtonLink>
        )}
        {leave.error && <Notice tone="bad">{messageOf(leave.error)}</Notice>}
      </LoginStep>
    );
  }

  const effects = effectsOf(preview, current);
  return (
    <LoginStep
      title={title}
      note="If you didn’t mean to, close this page. Nothing has changed yet."
    >
      <Form form={form} submitLabel={button}>
        <p>
          {lead} <b>{email}</b>. {warning}
        </p>
        {effects.length > 0 && (
          <ul aria-label="What else this does" className={styles.effects}>
            {effects.map((effect) => (
              <li key={effect}>{effect}</li>
            ))}
          </ul>
        )}
        {/* So that a password manager files the new password under the right address. */}
        <input type="email" autoComplete="username" value={email} readOnly hidden />
        {newAccount && (
          <TextField label="Your name" autoComplete="name" required {...form.field('name')} />
        )}
        {removesPassword && <KeepPassword {...form.field('currentPassword')} />}
        {needsPassword && (
          <PasswordField
            label={newAccount ? 'Choose a password' : 'New password'}
            isNew
            {...form.field('password')}
          />
        )}
        {needsCode && (
          <TextField
            label="Six-digit code"
            hint="From your authenticator app. A recovery code works too."
            autoComplete="one-time-code"
            autoCapitalize="none"
            spellCheck={false}
            required
            {...form.field('code')}
          />
        )}
      </Form>
    </LoginStep>
  );
}
