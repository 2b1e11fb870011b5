import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { entriesChanged } from '@/domain/entries/queries';
import { LetterBadge, LetterCause } from '@/domain/mail/LetterState';
import { MailNotice } from '@/domain/mail/MailNotice';
import { useDay } from '@/domain/money/words';
import { BareForm } from '@/shared/form/Form';
import { Problems } from '@/shared/form/Problems';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import type { Outcomes } from '@/shared/ui/useOutcome';
import { type Invoice, linkQuery, revokeLink, sendInvoices, setAddress } from '../api';
import styles from './invoices.module.css';
import { useUnsentLetters } from './useUnsentLetters';

interface Props {
  invoice: Invoice;
  outcome: Outcomes;
}

export function Sending(props: Props) {
  return (
    <Section title="Send" lead="Anyone with the link can read this invoice, without signing in.">
      <Mail {...props} />
      <PrivateLink {...props} />
    </Section>
  );
}

function Mail({ invoice: { payer, email, sentAt }, outcome }: Props) {
  const day = useDay();
  const unsent = useUnsentLetters().get(payer.id);
  const form = useForm({
    saved: { email: email ?? '' },
    save: async ({ values, changes }) => {
      if ('email' in changes) await setAddress(payer.id, values.email.trim());
      await sendInvoices([payer.id]);
    },
    refresh: entriesChanged,
    onDone: (_, values) => outcome.report({ message: `Mailing it to ${values.email}.` }),
  });
  const saveOnly = useWrite((typed: string) => setAddress(payer.id, typed.trim() || null), {
    refresh: entriesChanged,
    onDone: () => {
      // What is stored may differ from what was typed, and must not read as a colleague's edit.
      form.discard();
      outcome.report({ message: 'Address saved.' });
    },
    onFail: outcome.fail,
  });

  return (
    <BareForm form={form} className={styles.stack}>
      <TextField
        label="Mail to"
        type="email"
        autoComplete="off"
        required
        hint={unsent ? undefined : sentAt ? `Last mailed on ${day(sentAt)}.` : 'Not mailed yet.'}
        {...form.field('email')}
      />
      {unsent && (
        <div className={styles.unsent}>
          <p>
            <LetterBadge letter={unsent} /> {unsent.to !== email && `to ${unsent.to}`}
          </p>
          <LetterCause letter={unsent} />
        </div>
      )}
      <Problems form={form} />
      <div className={styles.pair}>
        <Button type="submit" busy={form.write.busy}>
          {(unsent ?? sentAt) && !form.dirty ? 'Resend' : 'Mail the link'}
        </Button>
        {form.dirty && (
          <Button variant="quiet" onClick={() => saveOnly.run(form.values.email)}>
            Save only
          </Button>
        )}
      </div>
      <MailNotice instead="Copy the link instead." />
    </BareForm>
  );
}

function PrivateLink({ invoice: { payer }, outcome }: Props) {
  const link = useQuery(linkQuery(payer.id));
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const revoking = useWrite(() => revokeLink(payer.id), {
    refresh: entriesChanged,
    onDone: () =>
      outcome.report({ message: 'The old link no longer works. Mail or copy the new one.' }),
    onFail: outcome.fail,
  });
  if (!link.data) return <Awaiting query={link} />;
  const url = new URL(link.data.url, location.origin).href;

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(url);
    } catch {
      // There is no `navigator.clipboard` on a venue's plain HTTP.
      field.current?.select();
      if (document.execCommand('copy')) setCopied(url);
      else outcome.refuse('Your browser would not copy the link. Copy it from its box.');
    }
  };

  return (
    <div className={styles.stack}>
      <TextField
        ref={field}
        label="Private link"
        hint="Revoking stops this link for good, and makes a new one."
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <div className={styles.pair}>
        <Button aria-live="polite" onClick={() => void copy()}>
          {copied === url ? 'Copied' : 'Copy link'}
        </Button>
        <Button variant="danger" busy={revoking.busy} onClick={() => revoking.run()}>
          Revoke
        </Button>
      </div>
    </div>
  );
}
