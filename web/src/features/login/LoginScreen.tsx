import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { redirectTarget } from '@/domain/signIn/destination';
import { siteQuery } from '@/domain/site/site';
import { useSession } from '@/shared/api/session';
import { Awaiting, Loading } from '@/shared/ui/States';
import { Finish } from './Finish';
import { LoginMethods } from './LoginMethods';

export default function LoginScreen() {
  const session = useSession();
  const site = useQuery(siteQuery);
  const [params] = useSearchParams();
  if (!site.data) return <Awaiting query={site} />;
  if (!session.isFetched) return <Loading />;
  return session.data?.account || session.data?.needsSecondFactor ? (
    <Finish next={redirectTarget(params.get('redirect'), location.origin)} />
  ) : (
    <LoginMethods
      site={site.data}
      pending={session.data?.pendingIdentity ?? null}
      pendingEmail={session.data?.pendingEmail ?? null}
    />
  );
}
