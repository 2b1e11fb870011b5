import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { FormSection } from '../FormSection';
import { type Panel, useWrite } from './panel';
import styles from './panel.module.css';

type Request = Schemas['PartnerRequest'];

const STATES = {
  waiting: <Badge tone="warn">Waiting</Badge>,
  accepted: <Badge tone="good">Accepted</Badge>,
  declined: <Badge>Declined</Badge>,
};

export function Requests(panel: Panel) {
  const { requests } = panel.file;
  if (requests.length === 0) return null;
  return (
    <FormSection title="Partner requests">
      {requests.map((request) => (
        <RequestCard key={request.id} {...panel} request={request} />
      ))}
    </FormSection>
  );
}

function RequestCard({ request, events, editable, report, refuse }: Panel & { request: Request }) {
  const { id, direction, other, eventIds, message, state, email } = request;
  const params = { path: { partnerRequestId: id } };
  const onError = (error: unknown) => refuse(messageOf(error));
  const answer = useWrite(
    (accept: boolean) =>
      unwrap(
        api.POST('/api/v1/partner-requests/{partnerRequestId}/answer', {
          params,
          body: { accept },
        }),
      ),
    {
      onSuccess: (accept) =>
        report({ message: `${accept ? 'Accepted' : 'Declined'} ${other.name}’s request.` }),
      onError,
    },
  );
  const withdraw = useWrite(
    () => unwrap(api.DELETE('/api/v1/partner-requests/{partnerRequestId}', { params })),
    { onSuccess: () => report({ message: `Withdrew the request to ${other.name}.` }), onError },
  );

  const title = `${direction === 'received' ? 'From' : 'To'} ${other.name}`;
  const names = events.filter((event) => eventIds.includes(event.id)).map(({ name }) => name);
  return (
    <div role="group" aria-label={title} className={styles.pairing}>
      <div className={styles.spread}>
        <div>
          <h3>{title}</h3>
          <p className={styles.note}>{other.school}</p>
        </div>
        {STATES[state]}
      </div>
      <p>{names.join(', ')}</p>
      {message && <blockquote className={styles.message}>{message}</blockquote>}
      {email && (
        <p>
          Write to them at{' '}
          <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>.
        </p>
      )}
      {state === 'waiting' && editable && direction === 'received' && (
        <>
          <div className={styles.buttons}>
            <Button variant="primary" busy={answer.isPending} onClick={() => answer.mutate(true)}>
              Accept
            </Button>
            <Button disabled={answer.isPending} onClick={() => answer.mutate(false)}>
              Decline
            </Button>
          </div>
          <p className={styles.note}>Accepting shows each partner the other’s email address.</p>
        </>
      )}
      {state === 'waiting' && direction === 'sent' && (
        <div className={styles.buttons}>
          <Button size="small" busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
            Withdraw
          </Button>
        </div>
      )}
    </div>
  );
}
