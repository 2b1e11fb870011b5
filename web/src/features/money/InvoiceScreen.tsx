import { useQuery } from '@tanstack/react-query';
import { useLocation, useParams } from 'react-router';
import { Problem } from '@/shared/api/problem';
import { ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { openedInvoiceQuery } from './api';
import { Paper } from './paper/Paper';

/** The payer's own view. Its key is in the fragment, which stays out of every log. */
export default function InvoiceScreen() {
  const { payerId = '' } = useParams();
  const invoice = useQuery(openedInvoiceQuery(payerId, useLocation().hash.slice(1)));
  const dead = invoice.error instanceof Problem && [400, 404, 422].includes(invoice.error.status);
  useTitle(invoice.data && !dead ? `Invoice for ${invoice.data.payer.name}` : 'Invoice');

  if (dead) {
    return (
      <Empty
        as="h1"
        title="This link doesn’t work"
        action={<ButtonLink to="/contact">Contact the organizers</ButtonLink>}
      >
        It may have been replaced, or cut short when it was copied. The organizers can send you a
        new one.
      </Empty>
    );
  }
  if (!invoice.data) return <Awaiting query={invoice} />;
  return (
    <Paper invoices={[invoice.data]}>
      <h1>Your invoice</h1>
    </Paper>
  );
}
