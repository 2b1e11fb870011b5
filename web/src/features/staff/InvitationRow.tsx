import { useQuery } from '@tanstack/react-query';
import { roleTitle } from '@/domain/competition/roles';
import { LetterBadge, LetterCause } from '@/domain/mail/LetterState';
import { siteQuery } from '@/domain/site/site';
import { useWrite } from '@/shared/form/useWrite';
import { localDay } from '@/shared/time/localDay';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { type Invitation, invite, revokeInvitation, staffChanged } from './api';
import styles from './staff.module.css';

function Status({ invitation: { expired, delivery, letter } }: { invitation: Invitation }) {
  if (expired) return <Badge tone="warn">Expired</Badge>;
  if (letter) return <LetterBadge letter={letter} />;
  return <Badge>{delivery === 'shown' ? 'Waiting' : 'Sending'}</Badge>;
}

interface Props {
  invitation: Invitation;
  onShow: (invitation: Invitation) => void;
  onRevoked: () => void;
}

export function InvitationRow({ invitation, onShow, onRevoked }: Props) {
  const { id, email, role, owner, expiresAt, expired, letter } = invitation;
  const site = useQuery(siteQuery).data;
  const resend = useWrite(() => invite(invitation), { refresh: staffChanged, onDone: onShow });
  // Not in `onDone`: revoking removes this row.
  const revoke = useWrite(() => revokeInvitation(id).then(onRevoked), { refresh: staffChanged });
  const failure = resend.failure ?? revoke.failure;
  return (
    <li>
      <div className={styles.who}>
        <strong>{email}</strong>
        <p>
          {owner ? 'Owner' : roleTitle(role)} · link {expired ? 'expired' : 'works until'}{' '}
          {localDay(expiresAt)}
        </p>
      </div>
      <div className={styles.badges}>
        <Status invitation={invitation} />
      </div>
      <div className={styles.buttons}>
        {!site?.venue ? (
          <Button size="small" busy={resend.busy} onClick={() => resend.run()}>
            Resend<span className="visually-hidden"> to {email}</span>
          </Button>
        ) : (
          !owner && (
            <Button
              size="small"
              busy={resend.busy}
              onClick={() => (invitation.link ? onShow(invitation) : resend.run())}
            >
              Show<span className="visually-hidden"> the link for {email}</span>
            </Button>
          )
        )}
        <Button size="small" variant="quiet" busy={revoke.busy} onClick={() => revoke.run()}>
          Revoke<span className="visually-hidden"> {email}</span>
        </Button>
      </div>
      {letter && !expired && <LetterCause letter={letter} />}
      {failure ? (
        <Notice tone="bad">{failure}</Notice>
      ) : (
        resend.done &&
        !site?.venue &&
        letter?.state === 'sent' && <Notice tone="good">Resent, with a new link.</Notice>
      )}
    </li>
  );
}
