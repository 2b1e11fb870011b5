import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { ExportButton } from '@/domain/entries/ExportButton';
import { useMoney } from '@/domain/money/money';
import type { Schemas } from '@/shared/api/types';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Empty, OfflineNotice } from '@/shared/ui/States';
import { Totals } from '@/shared/ui/Totals';
import { useOutcome } from '@/shared/ui/useOutcome';
import { InvoiceList } from './InvoiceList';
import { MailAllDialog } from './MailAllDialog';
import { TicketSales } from './TicketSales';

export function AllInvoices({ books }: { books: Schemas['Books'] }) {
  const { invoices, totals, ticketSales } = books;
  const outcome = useOutcome();
  const [mailing, setMailing] = useState(false);
  const any = invoices.length > 0;
  return (
    <AdminPage
      title="Invoices"
      lead="One for each school’s team, kept up to date as entries change."
      actions={
        any && (
          <>
            <ExportButton />
            <ButtonLink to="/print-invoices">Print all</ButtonLink>
            <Button variant="primary" onClick={() => setMailing(true)}>
              Mail invoices
            </Button>
          </>
        )
      }
    >
      <OfflineNotice />
      {outcome.view}
      <MoneyTotals totals={totals} />
      {any ? (
        <InvoiceList invoices={invoices} />
      ) : (
        <Empty
          title="No invoices yet"
          action={<ButtonLink to="/admin/fees">Check the fees</ButtonLink>}
        >
          They appear here as soon as dancers are entered.
        </Empty>
      )}
      {ticketSales.length > 0 && <TicketSales sales={ticketSales} outcome={outcome} />}
      {mailing && (
        <MailAllDialog
          invoices={invoices}
          onDone={outcome.report}
          onClose={() => setMailing(false)}
        />
      )}
    </AdminPage>
  );
}

function MoneyTotals({ totals }: { totals: Schemas['MoneyTotals'] }) {
  const money = useMoney();
  const { owed, overpaid, received, charged, tickets, ticketsSold } = totals;
  const figures: [string, number, string][] = [
    ['Still owed', owed, overpaid > 0 ? `Others overpaid ${money(overpaid)}` : 'On all invoices'],
    ['Received', received, 'Payments, less refunds'],
    ['Charged', charged, 'Fees and adjustments'],
    ['Ticket sales', tickets, count(ticketsSold, 'ticket')],
  ];
  return (
    <Totals totals={figures.map(([name, cents, note]) => ({ name, value: money(cents), note }))} />
  );
}
