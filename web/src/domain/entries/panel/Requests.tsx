import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { FormSection } from '../FormSection';
import { entriesChanged } from '../queries';
import type { Panel } from './panel';
import styles from './panel.module.css';

type Request = Schemas['PartnerRequest'];

const STATES = {
  waiting: <Badge tone="warn">Waiting</Badge>,
  accepted: <Badge tone="good">Accepted</Badge>,
  declined: <Badge>Declined</Badge>,
  lapsed: <Badge>Lapsed</Badge>,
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

interface CardProps extends Pick<Panel, 'events' | 'editable' | 'report' | 'fail'> {
  request: Request;
  /** Who was asked, where the page is not about one dancer. */
  asked?: string;
}

export function RequestCard({ request, asked, events, editable, report, fail }: CardProps) {
  const { id, direction, other, eventIds, message, state, email } = request;
  const params = { path: { partnerRequestId: id } };
  // Each reports for itself, not in `onDone`, since it may remove this card.
  const options = { refresh: entriesChanged, onFail: fail };
  const answer = useWrite(async (accept: boolean) => {
    const request = { params, body: { accept } };
    await unwrap(api.POST('/api/v1/partner-requests/{partnerRequestId}/answer', request));
    report({ message: `${accept ? 'Accepted' : 'Declined'} ${other.name}’s request.` });
  }, options);
  const withdraw = useWrite(async () => {
    await unwrap(api.DELETE('/api/v1/partner-requests/{partnerRequestId}', { params }));
    report({ message: `Withdrew the request to ${other.name}.` });
  }, options);

  const title = `${direction === 'received' ? 'From' : 'To'} ${other.name}${asked ? ` to ${asked}` : ''}`;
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
      {state === 'lapsed' && (
        <p className={styles.note}>
          One of the two has since found a partner for these events, or left them.
        </p>
      )}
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
            <Button variant="primary" busy={answer.busy} onClick={() => answer.run(true)}>
              Accept
            </Button>
            <Button disabled={answer.busy} onClick={() => answer.run(false)}>
              Decline
            </Button>
          </div>
          <p className={styles.note}>Accepting shows each partner the other’s email address.</p>
        </>
      )}
      {state === 'waiting' && direction === 'sent' && (
        <div className={styles.buttons}>
          <Button size="small" busy={withdraw.busy} onClick={() => withdraw.run()}>
            Withdraw
          </Button>
        </div>
      )}
    </div>
  );
}
