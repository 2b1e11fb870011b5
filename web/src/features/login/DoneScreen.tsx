import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { checkedUrl } from '@/domain/signIn/destination';
import { reportToOpener } from '@/domain/signIn/popup';
import { providerFailure } from '@/domain/signIn/providers';
import { siteQuery } from '@/domain/site/site';
import { ButtonAnchor } from '@/shared/ui/Button';
import { Awaiting, Loading, Notice } from '@/shared/ui/States';
import { Finish } from './Finish';
import { LoginStep } from './LoginStep';

/** Where every visit to a provider ends, in a popup or in the whole window. */
export default function DoneScreen() {
  const [params] = useSearchParams();
  const site = useQuery(siteQuery);
  const [attempt, error] = [params.get('popup'), params.get('error')];
  if (attempt) return <Report attempt={attempt} error={error} />;
  if (!site.data) return <Awaiting query={site} />;

  const next = checkedUrl(params.get('next'), location.origin, site.data.platformUrl);
  if (next?.pathname === '/auth/done' && next.searchParams.has('popup')) {
    if (error) next.searchParams.set('error', error);
    return <Relay to={next.href} />;
  }
  if (!error) return <Finish next={next?.href ?? null} />;
  return (
    <LoginStep title="That didn’t go through">
      <Notice tone="bad">{providerFailure(error)}</Notice>
      <ButtonAnchor href={next?.href ?? '/login'} variant="primary" size="large">
        Go back
      </ButtonAnchor>
    </LoginStep>
  );
}

/** A channel reaches one origin only, so the popup goes to its opener's host to report. */
function Relay({ to }: { to: string }) {
  useEffect(() => location.replace(to), [to]);
  return <Loading />;
}

function Report({ attempt, error }: { attempt: string; error: string | null }) {
  useEffect(() => reportToOpener({ attempt, error }), [attempt, error]);
  return (
    <LoginStep title="You can close this window">
      {error && <Notice tone="bad">{providerFailure(error)}</Notice>}
      <p>Continue in the window where you started.</p>
    </LoginStep>
  );
}
