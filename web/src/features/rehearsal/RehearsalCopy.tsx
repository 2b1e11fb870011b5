import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { messageOf } from '@/shared/api/problem';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonAnchor } from '@/shared/ui/Button';
import { CopyLink } from '@/shared/ui/CopyLink';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Awaiting, Notice } from '@/shared/ui/States';
import { deleteRehearsal, rehearsalQuery, startRehearsal } from './api';
import styles from './rehearsal.module.css';

const DONE = {
  make: 'The rehearsal is ready.',
  restart: 'The rehearsal has started afresh. Its judges have new links.',
  delete: 'The rehearsal is deleted.',
};

/** Neither can be undone, and volunteers may be in the middle of it. */
const QUESTIONS = {
  restart: {
    title: 'Restart the rehearsal?',
    submitLabel: 'Restart',
    text: 'Everything done in the rehearsal is thrown away, and the real competition is copied again as it stands now.',
  },
  delete: {
    title: 'Delete the rehearsal?',
    submitLabel: 'Delete',
    text: 'Its address stops working for anyone who is using it. The real competition is not touched.',
  },
};

/** On a real competition: makes, opens, restarts and deletes its copy. */
export function RehearsalCopy() {
  const client = useQueryClient();
  const rehearsal = useQuery(rehearsalQuery);
  const [asking, setAsking] = useState<keyof typeof QUESTIONS>();
  const action = useMutation({
    mutationFn: (kind: keyof typeof DONE) =>
      kind === 'delete' ? deleteRehearsal().then(() => ({ url: null })) : startRehearsal(),
    onSuccess: (link) => {
      client.setQueryData(rehearsalQuery.queryKey, link);
      setAsking(undefined);
    },
    // A large copy can outlast the request, and be there all the same.
    onError: () => client.invalidateQueries({ queryKey: rehearsalQuery.queryKey }),
  });
  const ask = (question: typeof asking) => {
    action.reset();
    setAsking(question);
  };

  if (!rehearsal.data) return <Awaiting query={rehearsal} />;
  const { url } = rehearsal.data;
  const refusal = action.error ? messageOf(action.error) : undefined;
  return (
    <>
      {action.isSuccess && <Notice tone="good">{DONE[action.variables]}</Notice>}
      {refusal && !asking && <Notice tone="bad">{refusal}</Notice>}
      {url ? (
        <Section
          title="Your rehearsal"
          lead="Give your volunteers this address. They sign in as they do here. Restart it to bring in staff who have joined since."
        >
          <CopyLink label="The rehearsal’s address" link={url} />
          <div className={styles.buttons}>
            <ButtonAnchor
              variant="primary"
              href={new URL('/admin/rehearsal', url).href}
              target="_blank"
            >
              Open the rehearsal
            </ButtonAnchor>
            <Button onClick={() => ask('restart')}>Restart</Button>
            <Button variant="quiet" onClick={() => ask('delete')}>
              Delete
            </Button>
          </div>
        </Section>
      ) : (
        <Section
          title="No rehearsal yet"
          lead="It gets an address of its own, and a banner on every page."
        >
          <div className={styles.buttons}>
            <Button variant="primary" busy={action.isPending} onClick={() => action.mutate('make')}>
              Make a rehearsal
            </Button>
          </div>
        </Section>
      )}
      <dl className={styles.facts}>
        <div>
          <dt>Copied</dt>
          <dd>Events, dancers, the schedule, judges and your staff’s sign-ins.</dd>
        </div>
        <div>
          <dt>Left behind</dt>
          <dd>Dancers’ email addresses, money and marks. Judges get new links.</dd>
        </div>
        <div>
          <dt>Never touched</dt>
          <dd>The real competition, and every dancer’s record.</dd>
        </div>
      </dl>
      {asking && (
        <FormDialog
          title={QUESTIONS[asking].title}
          submitLabel={QUESTIONS[asking].submitLabel}
          danger
          busy={action.isPending}
          refusal={refusal}
          onSubmit={() => action.mutate(asking)}
          onClose={() => ask(undefined)}
        >
          <p>{QUESTIONS[asking].text}</p>
        </FormDialog>
      )}
    </>
  );
}
