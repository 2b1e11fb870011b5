import { useState } from 'react';
import { count, dateRange } from '@/domain/competition/words';
import { AddressField } from '@/domain/platform/AddressField';
import { queries } from '@/shared/api/queries';
import { BareForm } from '@/shared/form/Form';
import { Problems } from '@/shared/form/Problems';
import { useForm } from '@/shared/form/useForm';
import { localDay } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { ErrorState } from '@/shared/ui/States';
import { approve, type CompetitionRequest, consoleChanged, type Managed } from './api';
import { DeclineDialog } from './DeclineDialog';
import styles from './Requests.module.css';

const FIRST = 3;

interface Props {
  onApproved: (competition: Managed) => void;
}

export function Requests({ onApproved }: Props) {
  const { data: requests, error, refetch } = queries.useQuery('get', '/api/v1/operator/requests');
  const [all, setAll] = useState(false);
  if (!requests && error) {
    return (
      <Section title="Requests">
        <ErrorState error={error} onRetry={refetch} />
      </Section>
    );
  }
  if (!requests?.length) return null;
  return (
    <Section
      title="Requests"
      lead={`${requests.length} waiting. Approving creates the site and invites whoever asked.`}
    >
      <ul className={styles.requests}>
        {requests.slice(0, all ? undefined : FIRST).map((request) => (
          <Request key={request.id} request={request} onApproved={onApproved} />
        ))}
      </ul>
      {!all && requests.length > FIRST && (
        <Button variant="quiet" onClick={() => setAll(true)}>
          Show {count(requests.length - FIRST, 'more request')}
        </Button>
      )}
    </Section>
  );
}

function Request({ request, onApproved }: Props & { request: CompetitionRequest }) {
  const { id, fullName, startDate, name, email, message, copyFrom, createdAt } = request;

  const [declining, setDeclining] = useState(false);
  const form = useForm({
    saved: { slug: request.slug },
    // Not in `onDone`: approving removes this row.
    save: ({ values }) => approve(id, values.slug).then(onApproved),
    refresh: consoleChanged,
  });
  return (
    <li className={styles.request}>
      <div className={styles.about}>
        <h3>{fullName}</h3>
        <p>
          {dateRange(startDate, null) || 'No date yet'}
          {copyFrom && ` · starts as a copy of ${copyFrom}`}
        </p>
        {message && <blockquote>{message}</blockquote>}
        <p>
          From {name}, <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>, on{' '}
          {localDay(createdAt)}
        </p>
      </div>
      <BareForm form={form} className={styles.decide}>
        <AddressField {...form.field('slug')} onChange={(slug) => form.set({ slug })} />
        <Problems form={form} />
        <div className={styles.buttons}>
          <Button type="submit" size="small" variant="primary" busy={form.write.busy}>
            Approve
          </Button>
          <Button size="small" onClick={() => setDeclining(true)}>
            Decline
          </Button>
        </div>
      </BareForm>
      {declining && <DeclineDialog request={request} onClose={() => setDeclining(false)} />}
    </li>
  );
}
