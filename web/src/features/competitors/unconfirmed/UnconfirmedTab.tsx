import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNotify } from '@/domain/entries/mail/useNotify';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { entriesChanged } from '@/domain/entries/queries';
import { discardForm, type WaitingForm } from '@/domain/entries/waiting/api';
import { dancingWith, TIER_NAMES } from '@/domain/entries/words';
import { LetterLine } from '@/domain/mail/LetterLine';
import { type Letter, lettersQuery, MOST_LETTERS } from '@/domain/mail/letters';
import { useDay } from '@/domain/money/words';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';
import { type Outcomes, useOutcome } from '@/shared/ui/useOutcome';
import { useUnconfirmed } from '../api';
import styles from '../competitors.module.css';
import { ConfirmFormDialog } from './ConfirmFormDialog';

const HELD = {
  title: 'Waiting for someone to vouch',
  lead: 'These dancers were entered already, without the address that they have now registered with. Vouch only for an address that you know to be theirs.',
  yes: 'Vouch for',
  no: 'Refuse',
  discarded: 'Refused',
  warning: 'The dancer’s present entries stay.',
};

const UNCONFIRMED: typeof HELD = {
  title: 'Waiting for confirmation',
  lead: 'These dancers have not opened the link in their mail. Each keeps their price until the form expires, but is not entered or billed until they or you confirm.',
  yes: 'Confirm',
  no: 'Discard',
  discarded: 'Discarded',
  warning: 'They would have to register again, at that day’s price. Nobody is emailed.',
};

export function UnconfirmedTab() {
  const query = useUnconfirmed();
  const outcome = useOutcome();
  if (!query.data) return <Awaiting query={query} />;
  return (
    <>
      {outcome.view}
      {query.data.length === 0 && (
        <Empty title="Nothing to confirm">
          A registration waits here until the dancer opens the link in their mail.
        </Empty>
      )}
      <Forms words={HELD} forms={query.data.filter(({ held }) => held)} outcome={outcome} />
      <Forms words={UNCONFIRMED} forms={query.data.filter(({ held }) => !held)} outcome={outcome} />
    </>
  );
}

interface Props {
  words: typeof HELD;
  forms: WaitingForm[];
  outcome: Outcomes;
}

function Forms({ words, forms, outcome }: Props) {
  const letters = useQuery(lettersQuery({ kind: 'registration', limit: MOST_LETTERS })).data
    ?.letters;
  const [discarding, setDiscarding] = useState<WaitingForm>();
  const [confirming, setConfirming] = useState<WaitingForm>();
  return (
    <>
      {forms.length > 0 && (
        <Section title={words.title} lead={words.lead}>
          <ul className={styles.rows}>
            {forms.map((form) => (
              <li key={form.id}>
                <Summary form={form} letter={letters?.find(({ about }) => about === form.id)} />
                <div className={styles.buttons}>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`${words.no} ${form.name}`}
                    onClick={() => setDiscarding(form)}
                  >
                    {words.no}
                  </Button>
                  <Button
                    size="small"
                    aria-label={`${words.yes} ${form.name}`}
                    onClick={() => setConfirming(form)}
                  >
                    {form.held ? 'Vouch' : words.yes}
                  </Button>
                </div>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {confirming && (
        <ConfirmFormDialog
          form={confirming}
          onDone={(message) => outcome.report({ message })}
          onClose={() => setConfirming(undefined)}
        />
      )}
      {discarding && (
        <DiscardDialog
          words={words}
          form={discarding}
          outcome={outcome}
          onClose={() => setDiscarding(undefined)}
        />
      )}
    </>
  );
}

type DiscardProps = Omit<Props, 'forms'> & { form: WaitingForm; onClose: () => void };

function DiscardDialog({ words, form, outcome, onClose }: DiscardProps) {
  const notify = useNotify();
  return (
    <ConfirmDialog
      title={`${words.no} ${form.name}’s registration?`}
      submitLabel={words.no}
      danger
      write={() => discardForm(form, notify.query)}
      refresh={entriesChanged}
      onDone={() => outcome.report({ message: `${words.discarded} ${form.name}’s registration.` })}
      onClose={onClose}
    >
      <p>This can’t be undone. {words.warning}</p>
      {form.held && (
        <WhoIsMailed
          notify={notify}
        >{`${form.email} is told that the form was refused.`}</WhoIsMailed>
      )}
    </ConfirmDialog>
  );
}

function Summary({ form, letter }: { form: WaitingForm; letter: Letter | undefined }) {
  const { name, email, school, tier, submittedAt, expiresAt, entries, held } = form;
  const day = useDay();
  return (
    <>
      <div className={styles.subject}>
        <strong>{name}</strong>
        <p>{[email, school].filter(Boolean).join(' · ')}</p>
        <p>
          {day(submittedAt)} · {TIER_NAMES[tier]} price
        </p>
        <p>Expires {day(expiresAt)}</p>
        {!held && <LetterLine letter={letter} />}
      </div>
      <div className={styles.detail}>
        {entries.map(({ event, role, partner, partnerEmail }) => (
          <p key={event}>
            {event}{' '}
            <small>
              {dancingWith(role, partner)} {partnerEmail && `(${partnerEmail})`}
            </small>
          </p>
        ))}
        {held && (
          <small>
            On the list as {held.dancer}. Waiting for {held.waitsFor}.
          </small>
        )}
      </div>
    </>
  );
}
