import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { checkedUrl, homeOf } from '@/domain/signIn/destination';
import { type Provider, PROVIDER_NAMES } from '@/domain/signIn/providers';
import { SecondFactorForm } from '@/domain/signIn/SecondFactorForm';
import { continueTo, storeSession } from '@/domain/signIn/singleSignOn';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { siteQuery } from '@/domain/site/site';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { recheckSession, signOut, useSession } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Loading, Notice } from '@/shared/ui/States';
import { LoginStep } from './LoginStep';

/** Ends a sign-in: asks for a second-factor code, offers to link a provider, then goes to `next`. */
export function Finish({ next }: { next: string | null }) {
  const session = useSession();
  const site = useQuery(siteQuery);
  const [declined, setDeclined] = useState(false);
  const giveUp = useWrite(signOut);
  if (!session.data) return <Awaiting query={session} />;
  if (!site.data) return <Awaiting query={site} />;

  const { account, needsSecondFactor, pendingIdentity } = session.data;
  if (needsSecondFactor && !declined) {
    return (
      <LoginStep title="One more step">
        <SecondFactorForm
          onDone={storeSession}
          onCancel={() => (account ? setDeclined(true) : giveUp.run())}
        />
        {giveUp.error && <Notice tone="bad">{messageOf(giveUp.error)}</Notice>}
      </LoginStep>
    );
  }
  if (account && pendingIdentity) {
    return <LinkOffer provider={pendingIdentity} email={account.email} />;
  }

  const to = checkedUrl(next, location.origin, site.data.platformUrl)?.href;
  if (account) return <Leave to={to ?? homeOf(session.data, site.data)} />;
  const back = `/auth/done?next=${encodeURIComponent(to ?? '')}`;
  return <Leave to={`/login?redirect=${encodeURIComponent(back)}`} />;
}

function Leave({ to }: { to: string }) {
  const navigate = useNavigate();
  const left = useRef(false);
  useEffect(() => {
    if (!left.current) void continueTo(navigate, to);
    left.current = true;
  }, [navigate, to]);
  return <Loading />;
}

function LinkOffer({ provider, email }: { provider: Provider; email: string }) {
  const name = PROVIDER_NAMES[provider];
  const { run, dialog } = useSensitive();
  const answer = useWrite(async (link: boolean) => {
    if (link) await run(() => unwrap(api.POST('/api/v1/account/identities')));
    else await unwrap(api.DELETE('/api/v1/session/pending-identity'));
    await recheckSession();
  });
  return (
    <LoginStep title={`Link ${name}?`} note="You can unlink it again in your account.">
      <p>
        The {name} account that was just used in this browser will then sign in as <b>{email}</b>.
        Link it only if it is yours.
      </p>
      {answer.error && <Notice tone="bad">{answer.failure}</Notice>}
      <Button variant="primary" size="large" busy={answer.busy} onClick={() => answer.run(true)}>
        Link {name}
      </Button>
      <Button variant="quiet" disabled={answer.busy} onClick={() => answer.run(false)}>
        Don’t link
      </Button>
      {dialog}
    </LoginStep>
  );
}
