import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { count, dateRange } from '@/domain/competition/words';
import { AddressField } from '@/domain/platform/AddressField';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { localDay } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { ErrorState, Notice } from '@/shared/ui/States';
import { approve, type CompetitionRequest, type Managed, requestsQuery } from './api';
import { DeclineDialog } from './DeclineDialog';
import styles from './Requests.module.css';

const FIRST = 3;

interface Props {
  onApproved: (competition: Managed) => void;
}

export function Requests({ onApproved }: Props) {
  const { data: requests, error, refetch } = useQuery(requestsQuery);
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
  const [slug, setSlug] = useState(request.slug);
  const [declining, setDeclining] = useState(false);
  const approval = useMutation({ mutationFn: () => approve(id, slug), onSuccess: onApproved });
  const refusal = formError(approval.error, ['slug']);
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
      <form
        className={styles.decide}
        onSubmit={(event) => {
          event.preventDefault();
          approval.mutate();
        }}
      >
        <AddressField value={slug} error={fieldErrors(approval.error).slug} onChange={setSlug} />
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        <div className={styles.buttons}>
          <Button type="submit" size="small" variant="primary" busy={approval.isPending}>
            Approve
          </Button>
          <Button size="small" onClick={() => setDeclining(true)}>
            Decline
          </Button>
        </div>
      </form>
      {declining && <DeclineDialog request={request} onClose={() => setDeclining(false)} />}
    </li>
  );
}
