import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useCompetitionName } from '@/domain/competition/queries';
import { EmailSignIn } from '@/domain/entries/EmailSignIn';
import { forgetMailedDraft } from '@/domain/entries/form/useDraft';
import { Summary } from '@/domain/entries/waiting/Summary';
import { useMatchQuestion } from '@/domain/entries/waiting/useMatchQuestion';
import { whyHeld } from '@/domain/entries/words';
import { KeepPassword } from '@/domain/signIn/KeepPassword';
import { continueTo } from '@/domain/signIn/singleSignOn';
import { useFinishSignIn } from '@/domain/signIn/useFinishSignIn';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { useSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { AuthPage } from '@/shared/ui/AuthPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting, Notice } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import type { Arrival } from './arrival';
import { Brand } from './Brand';
import { landingPath } from './landing';
import { LinkEffects } from './LinkEffects';
import styles from './register.module.css';

/** Opening the link changes nothing, since mail scanners open links too. */
export default function ConfirmScreen() {
  const token = useLocation().hash.slice(1);
  const preview = queries.useQuery(
    'post',
    '/api/v1/link',
    { body: { token } },
    {
      enabled: token !== '',
      staleTime: Infinity,
      gcTime: 0,
    },
  );
  const invalid = preview.error instanceof Problem && preview.error.code === 'link_invalid';
  if (!token || invalid) return <InvalidLink />;
  if (!preview.data) return <Awaiting query={preview} />;
  return <Confirm key={token} token={token} preview={preview.data} />;
}

function Confirm({ token, preview }: { token: string; preview: Schemas['LinkPreview'] }) {
  const { email, registration, removesPassword } = preview;
  const [password, setPassword] = useState('');
  const confirms = registration !== null && !registration.held;
  const question = useMatchQuestion(registration);

  const navigate = useNavigate();
  const brand = useCompetitionName();
  const { finishSignIn, codeForm } = useFinishSignIn(() => void navigate('/', { replace: true }));
  const current = useSession().data?.account?.email;

  const confirm = useWrite(async (answer: { sameAs?: string }) => {
    const body = { token, currentPassword: password || undefined, ...answer };
    const { session, skipped, waitsFor } = await unwrap(api.POST('/api/v1/link/use', { body }));
    if (registration) forgetMailedDraft();
    await finishSignIn(session);

    const state: Arrival = { entered: confirms && waitsFor === null, skipped };
    const path = registration ? null : await landingPath().catch(() => null);
    await continueTo(navigate, path ?? '/updateEntries', state);
  });

  if (codeForm) {
    return (
      <AuthPage brand={brand} title="One more step">
        {codeForm}
      </AuthPage>
    );
  }
  return (
    <AuthPage
      brand={brand}
      title={confirms ? 'Confirm your entries' : 'Sign in'}
      note={
        confirms
          ? 'If this wasn’t you, close this page. Nothing is entered without you.'
          : !removesPassword && 'You need no password. Next time, ask for another link.'
      }
      onSubmit={() => question.ifAnswered(confirm.run)}
    >
      {registration && <Summary registration={registration} />}
      {registration?.held && <Notice>{whyHeld(registration.held)}</Notice>}
      <LinkEffects email={email} confirms={confirms} />
      {question.view}
      {removesPassword && (
        <KeepPassword value={password} onChange={({ target }) => setPassword(target.value)} />
      )}
      {current && current !== email && <Notice tone="warn">It signs out {current} here.</Notice>}
      {confirm.failure && <Notice tone="bad">{confirm.failure}</Notice>}
      <Button type="submit" variant="primary" size="large" busy={confirm.busy}>
        {confirms ? 'Confirm' : 'Sign in'}
      </Button>
    </AuthPage>
  );
}

function InvalidLink() {
  const title = 'This link no longer works';
  useTitle(title);
  const email = useSession().data?.account?.email;
  return (
    <Page narrow>
      <div className={styles.top}>
        <Brand />
        <PageHeading title={title}>
          It has been used, has expired, or was cut short. Sign in to see your entries, and any form
          that still waits.
        </PageHeading>
      </div>
      <div className={styles.signIn}>
        {email && (
          <ButtonLink to="/updateEntries" className={styles.onward}>
            Continue as {email}
          </ButtonLink>
        )}
        <EmailSignIn />
      </div>
    </Page>
  );
}
