import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { entriesChanged } from '@/domain/entries/queries';
import { MailNotice } from '@/domain/mail/MailNotice';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { SelectField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Outcome } from '@/shared/ui/useOutcome';
import { type Invoice, sendInvoices } from '../api';

const AUDIENCES: { name: string; has: (invoice: Invoice) => boolean }[] = [
  { name: 'Everyone who still owes', has: ({ balance }) => balance > 0 },
  { name: 'Those not mailed yet', has: ({ sentAt }) => !sentAt },
  { name: 'Schools only', has: ({ payer }) => payer.kind === 'school' },
  { name: 'Everyone', has: () => true },
];

const NAMED = 6;

function listed(names: string[]): string {
  const more = names.length - NAMED;
  // Names such as "University of California, Davis" have commas of their own.
  return names.slice(0, NAMED).join('; ') + (more > 0 ? ` and ${more} more` : '');
}

interface Props {
  invoices: Invoice[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function MailAllDialog({ invoices, onDone, onClose }: Props) {
  const [audience, setAudience] = useState(0);
  const chosen = invoices.filter((invoice) => AUDIENCES[audience]?.has(invoice));
  const unreachable = chosen.filter(({ email }) => !email).map(({ payer }) => payer.name);
  const reachable = chosen.length - unreachable.length;
  return (
    <ConfirmDialog
      title="Mail invoices"
      submitLabel={`Mail ${count(reachable, 'invoice')}`}
      ready={reachable > 0}
      write={() => sendInvoices(chosen.map(({ payer }) => payer.id))}
      refresh={entriesChanged}
      onDone={({ sent, withoutAddress }) => {
        const left =
          withoutAddress.length > 0 ? ` No email address for ${listed(withoutAddress)}.` : '';
        onDone({ message: `Mailing ${count(sent, 'invoice')}.${left}` });
      }}
      onClose={onClose}
    >
      <SelectField
        label="To"
        hint="Each gets a private link to their own invoice, which stays up to date."
        value={audience}
        onChange={({ target }) => setAudience(Number(target.value))}
      >
        {AUDIENCES.map(({ name, has }, index) => (
          <option key={name} value={index}>
            {name} ({invoices.filter(has).length})
          </option>
        ))}
      </SelectField>
      {unreachable.length > 0 && (
        <Notice tone="warn">
          No email address for {listed(unreachable)}. Open an invoice to give it one.
        </Notice>
      )}
      <MailNotice instead="Copy the link instead." />
    </ConfirmDialog>
  );
}
