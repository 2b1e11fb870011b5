import { Link, useLocation } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { ROLE_DUTIES } from '@/domain/competition/roles';
import { ROLE_NAMES } from '@/domain/competition/words';
import { Problem } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { useSession } from '@/shared/api/session';
import { ButtonLink } from '@/shared/ui/Button';
import { Ornament } from '@/shared/ui/Ornament';
import { Awaiting } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { AcceptForm } from './AcceptForm';
import styles from './InvitationScreen.module.css';

export default function InvitationScreen() {
  useTitle('Invitation');
  // In the fragment, so that it reaches no log and no Referer.
  const token = useLocation().hash.slice(1);
  const fullName = useCompetition().data?.fullName;
  const session = useSession();
  const preview = queries.useQuery(
    'post',
    '/api/v1/invitation',
    { body: { token } },
    {
      enabled: token !== '',
      staleTime: Infinity,
      gcTime: 0,
    },
  );

  if (!token || (preview.error instanceof Problem && preview.error.code === 'invitation_invalid')) {
    return (
      <div className={styles.invitation}>
        <header className={styles.heading}>
          <Link to="/">{fullName ?? 'Floorcraft'}</Link>
          <Ornament />
          <h1 className={styles.lapsed}>This invitation doesn’t work</h1>
          <p>
            It has been used, withdrawn or replaced, has expired, or was only partly copied. If you
            already accepted it, sign in. Otherwise, ask whoever invited you to send it again.
          </p>
        </header>
        <ButtonLink to="/admin">Sign in</ButtonLink>
      </div>
    );
  }
  if (!preview.data || session.isPending) return <Awaiting query={preview} />;

  const { role, owner } = preview.data;
  return (
    <div className={styles.invitation}>
      <header className={styles.heading}>
        <h1>
          <span className="eyebrow">You are invited to {owner ? 'run' : 'join'}</span>{' '}
          <Link to="/">{fullName ?? 'this competition'}</Link>
        </h1>
        <Ornament />
        <p>
          <strong>as {owner ? 'its owner' : ROLE_NAMES[role]},</strong> who{' '}
          {ROLE_DUTIES[role].replace(/^./, (first) => first.toLowerCase())}
        </p>
      </header>
      <AcceptForm
        key={token}
        token={token}
        invitation={preview.data}
        signedInAs={session.data?.account?.email}
      />
    </div>
  );
}
