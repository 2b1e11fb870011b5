import { useState } from 'react';
import { ExportDialog } from '@/domain/competition/ExportDialog';
import { api, unwrap } from '@/shared/api/client';
import { Button } from '@/shared/ui/Button';

const LISTS = [
  { list: 'entries', name: 'Entries', help: 'Each couple in each event.' },
  { list: 'competitors', name: 'Competitors', help: 'Each dancer, with their details.' },
  { list: 'invoices', name: 'Invoices', help: 'Who owes what.' },
  { list: 'ledger', name: 'Ledger', help: 'Payments, refunds and adjustments.' },
] as const;

/** Offers the lists of who has entered and what they have paid. */
export function ExportButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Export</Button>
      {open && (
        <ExportDialog
          title="Export"
          lists={LISTS}
          fetchFile={(query) =>
            unwrap(api.GET('/api/v1/export', { params: { query }, parseAs: 'blob' }))
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
