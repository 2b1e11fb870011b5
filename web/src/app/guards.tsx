import { Navigate, Outlet, useLocation } from 'react-router';
import { loginPath } from '@/domain/signIn/destination';
import { signOut, useCan, useSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { BareLayout } from '@/shared/ui/BareLayout';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { MessagePage } from '@/shared/ui/MessagePage';
import { Awaiting, Empty } from '@/shared/ui/States';

export function RequireSignIn() {
  const session = useSession();
  const location = useLocation();
  if (!session.data) return <Awaiting query={session} />;
  const { account } = session.data;
  // The key resets every screen when another account signs in, so no open form passes between them.
  return account ? <Outlet key={account.id} /> : <Navigate to={loginPath(location)} replace />;
}

export function RequirePermission({ to }: { to: Schemas['Permission'] }) {
  const session = useSession().data;
  if (useCan(to)) return <Outlet />;
  return (
    <Empty
      as="h1"
      title="You don’t have the role for this"
      action={<ButtonLink to="/live">Follow live</ButtonLink>}
    >
      You are signed in as {session?.account?.email}; an organiser can give you a role that uses
      this screen.
    </Empty>
  );
}

export function RequireOperator() {
  const session = useSession().data;
  if (session?.operator) return <Outlet />;
  return (
    <BareLayout>
      <MessagePage
        title="This console is for operators"
        actions={
          <>
            <ButtonLink to="/" variant="primary">
              Find your competition
            </ButtonLink>
            <Button onClick={() => void signOut()}>Sign out</Button>
          </>
        }
      >
        You are signed in as {session?.account?.email}. Organisers and staff sign in on their own
        competition’s site.
      </MessagePage>
    </BareLayout>
  );
}
