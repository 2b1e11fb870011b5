import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router';
import { useCompetitionName } from '@/domain/competition/queries';
import { EmailSignIn } from '@/domain/entries/EmailSignIn';
import { forgetMailedDraft } from '@/domain/entries/form/useDraft';
import { forgetRegistry, meQuery } from '@/domain/entries/queries';
import { goOn } from '@/domain/signIn/singleSignOn';
import { useFinishSignIn } from '@/domain/signIn/useFinishSignIn';
import { api, unwrap } from '@/shared/api/client';
import { messageOf, Problem } from '@/shared/api/problem';
import { useSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { AuthPage } from '@/shared/ui/AuthPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting, Notice } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import type { Arrival } from './arrival';
import { Brand } from './Brand';
import styles from './register.module.css';
import { Summary } from './Summary';

/** Opening the link changes nothing, since mail scanners open links too. */
export default function ConfirmScreen() {
  const token = useLocation().hash.slice(1);
  const preview = useQuery({
    queryKey: ['link', token],
    queryFn: () => unwrap(api.POST('/api/v1/link', { body: { token } })),
    enabled: token !== '',
    staleTime: Infinity,
    gcTime: 0,
  });
  const invalid = preview.error instanceof Problem && preview.error.code === 'link_invalid';
  if (!token || invalid) return <Spent />;
  if (!preview.data) return <Awaiting query={preview} />;
  return <Confirm key={token} token={token} preview={preview.data} />;
}

function Confirm({ token, preview }: { token: string; preview: Schemas['LinkPreview'] }) {
  const { email, registration } = preview;
  const client = useQueryClient();
  const navigate = useNavigate();
  const brand = useCompetitionName();
  const { admit, codeForm } = useFinishSignIn(() => void navigate('/', { replace: true }));
  const current = useSession().data?.account?.email;

  const use = useMutation({
    mutationFn: () => unwrap(api.POST('/api/v1/link/use', { body: { token } })),
    onSuccess: async ({ session, skipped }) => {
      if (registration) forgetMailedDraft();
      await admit(session);
      await forgetRegistry();
      const me = await client.fetchQuery(meQuery).catch(() => null);
      const state: Arrival = { entered: registration !== null, skipped };
      const captain = !registration && me !== null && me.teams.length > 0;
      await goOn(navigate, captain ? '/team' : '/updateEntries', state);
    },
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
      title={registration ? 'Confirm your entries' : 'Sign in'}
      note={
        registration
          ? 'If this wasn’t you, close this page. Nothing is entered without you.'
          : 'You need no password. Next time, ask for another link.'
      }
      onSubmit={use.mutate}
    >
      {registration && <Summary registration={registration} />}
      <p>
        This {registration && 'makes these entries, tells any partner, and '}signs you in as{' '}
        <b>{email}</b>.
      </p>
      {current && current !== email && <Notice tone="warn">It signs out {current} here.</Notice>}
      {use.error && <Notice tone="bad">{messageOf(use.error)}</Notice>}
      <Button type="submit" variant="primary" size="large" busy={use.isPending}>
        {registration ? 'Confirm' : 'Sign in'}
      </Button>
    </AuthPage>
  );
}

function Spent() {
  const title = 'This link no longer works';
  useTitle(title);
  const email = useSession().data?.account?.email;
  return (
    <Page narrow>
      <div className={styles.top}>
        <Brand />
        <PageHeading title={title}>
          It has been used, has expired, or was cut short. Anything you registered is kept.
        </PageHeading>
      </div>
      <div className={styles.signIn}>
        {email && (
          <ButtonLink to="/updateEntries" className={styles.onward}>
            Carry on as {email}
          </ButtonLink>
        )}
        <EmailSignIn />
      </div>
    </Page>
  );
}
