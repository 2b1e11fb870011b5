import { useQuery } from '@tanstack/react-query';
import { roleTitle } from '@/domain/competition/roles';
import { siteQuery } from '@/domain/site/site';
import { useWrite } from '@/shared/form/useWrite';
import { localDay } from '@/shared/time/localDay';
import { Badge, type Tone } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { type Invitation, invite, revokeInvitation, staffChanged } from './api';
import styles from './staff.module.css';

function statusOf({ expired, delivery }: Invitation, toOutbox: boolean): [Tone, string] {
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
  const [tone, word] = statusOf(invitation, site?.mail === 'outbox');
  const resend = useWrite(() => invite(invitation), { refresh: staffChanged, onDone: onShow });
  // Not in `onDone`: revoking removes this row.
  const revoke = useWrite(() => revokeInvitation(id).then(onRevoked), { refresh: staffChanged });
  const failure = resend.failure ?? revoke.failure;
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
      {failure ? (
        <Notice tone="bad">{failure}</Notice>
      ) : (
        resend.done && !site?.venue && <Notice tone="good">Resent, with a new link.</Notice>
      )}
    </li>
  );
}
