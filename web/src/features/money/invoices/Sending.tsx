import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useDay } from '@/domain/money/words';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import { type Invoice, linkQuery, revokeLink, sendInvoices, setAddress } from '../api';
import { type Outcomes, useReportedWrite } from '../useReportedWrite';
import styles from './invoices.module.css';
import { MailNotice } from './MailNotice';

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
  const [typed, setTyped] = useState<string>();
  const address = (typed ?? email ?? '').trim();
  const changed = address !== (email ?? '');

  const saving = useMutation({
    mutationFn: async ({ send }: { send: boolean }) => {
      if (changed) await setAddress(payer.id, address || null);
      if (send) await sendInvoices([payer.id]);
    },
    onSuccess: (_, { send }) => {
      setTyped(undefined);
      outcome.report({ message: send ? `Mailed to ${address}.` : 'Address saved.' });
    },
  });

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate({ send: true });
      }}
    >
      <TextField
        label="Mail to"
        type="email"
        autoComplete="off"
        required
        value={typed ?? email ?? ''}
        hint={sentAt ? `Last mailed on ${day(sentAt)}.` : 'Not mailed yet.'}
        error={fieldErrors(saving.error).email ?? formError(saving.error, ['email'])}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className={styles.pair}>
        <Button type="submit" busy={saving.isPending}>
          Mail the link
        </Button>
        {changed && (
          <Button variant="quiet" onClick={() => saving.mutate({ send: false })}>
            Save only
          </Button>
        )}
      </div>
      <MailNotice />
    </form>
  );
}

function PrivateLink({ invoice: { payer }, outcome }: Props) {
  const client = useQueryClient();
  const link = useQuery(linkQuery(payer.id));
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const revoking = useReportedWrite(outcome, async () => {
    client.setQueryData(linkQuery(payer.id).queryKey, await revokeLink(payer.id));
    return { message: 'The old link no longer works. Mail or copy the new one.' };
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
        <Button variant="danger" busy={revoking.isPending} onClick={() => revoking.mutate()}>
          Revoke
        </Button>
      </div>
    </div>
  );
}
