import { useMutation, useQuery } from '@tanstack/react-query';
import { roleTitle } from '@/domain/competition/roles';
import { siteQuery } from '@/domain/site/site';
import { messageOf } from '@/shared/api/problem';
import { localDay } from '@/shared/time/localDay';
import { Badge, type Tone } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { type Invitation, invite, revokeInvitation } from './api';
import styles from './staff.module.css';

function standing({ expired, delivery }: Invitation, toOutbox: boolean): [Tone, string] {
  if (expired) return ['warn', 'Expired'];
  if (delivery === 'shown') return ['neutral', 'Waiting'];
  if (delivery === 'failed') return ['bad', 'Not delivered'];
  if (delivery === 'queued') return ['neutral', 'Sending'];
  return ['good', toOutbox ? 'In the outbox' : 'Sent'];
}

interface Props {
  invitation: Invitation;
  onShow: (invitation: Invitation) => void;
  onRevoked: () => void;
}

export function InvitationRow({ invitation, onShow, onRevoked }: Props) {
  const { id, email, role, owner, expiresAt, expired, delivery } = invitation;
  const site = useQuery(siteQuery).data;
  const [tone, word] = standing(invitation, site?.mail === 'outbox');
  const resend = useMutation({ mutationFn: () => invite(invitation), onSuccess: onShow });
  const revoke = useMutation({ mutationFn: () => revokeInvitation(id), onSuccess: onRevoked });
  const error = resend.error ?? revoke.error;
  return (
    <li>
      <div className={styles.who}>
        <strong>{email}</strong>
        <p>
          {owner ? 'Owner' : roleTitle(role)} ·{' '}
          {delivery === 'failed' && !expired
            ? 'check the address, then resend'
            : `link ${expired ? 'expired' : 'works until'} ${localDay(expiresAt)}`}
        </p>
      </div>
      <div className={styles.badges}>
        <Badge tone={tone}>{word}</Badge>
      </div>
      <div className={styles.buttons}>
        {!site?.venue ? (
          <Button size="small" busy={resend.isPending} onClick={() => resend.mutate()}>
            Resend<span className="visually-hidden"> to {email}</span>
          </Button>
        ) : (
          !owner && (
            <Button
              size="small"
              busy={resend.isPending}
              onClick={() => (invitation.link ? onShow(invitation) : resend.mutate())}
            >
              Show<span className="visually-hidden"> the link for {email}</span>
            </Button>
          )
        )}
        <Button
          size="small"
          variant="quiet"
          busy={revoke.isPending}
          onClick={() => revoke.mutate()}
        >
          Revoke<span className="visually-hidden"> {email}</span>
        </Button>
      </div>
      {error ? (
        <Notice tone="bad">{messageOf(error)}</Notice>
      ) : (
        resend.isSuccess && !site?.venue && <Notice tone="good">Resent, with a new link.</Notice>
      )}
    </li>
  );
}
