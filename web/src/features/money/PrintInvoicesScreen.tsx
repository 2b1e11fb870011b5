import { useQuery } from '@tanstack/react-query';
import { termsQuery } from '@/domain/competition/terms';
import { count } from '@/domain/competition/words';
import { ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useTitle } from '@/shared/ui/useTitle';
import { booksQuery, type Invoice } from './api';
import { Paper } from './paper/Paper';

export default function PrintInvoicesScreen() {
  const books = useQuery(booksQuery);
  // The payment instructions must be there before anything can be printed.
  const terms = useQuery(termsQuery);
  const [{ payer, show }, filter] = useFilters(['payer', 'show']);
  const wanted = (invoice: Invoice) => {
    if (payer) return invoice.payer.id === payer;
    if (show === 'owing') return invoice.balance > 0;
    return show !== 'schools' || invoice.payer.kind === 'school';
  };
  const invoices = books.data?.invoices.filter(wanted);
  useTitle(payer && invoices?.[0] ? `Invoice for ${invoices[0].payer.name}` : 'Invoices');

  if (!invoices || !terms.data) {
    return (
      <main>
        <Awaiting query={invoices ? terms : books} />
      </main>
    );
  }
  return (
    <main>
      <Paper invoices={invoices}>
        <h1>{count(invoices.length, 'invoice')}</h1>
        <ButtonLink variant="quiet" to={`/admin/invoices${payer && `?payer=${payer}`}`}>
          Back
        </ButtonLink>
        {!payer && (
          <SelectField
            label="Which invoices"
            hideLabel
            value={show}
            onChange={({ target }) => filter({ show: target.value })}
          >
            <option value="">Everyone</option>
            <option value="schools">Schools only</option>
            <option value="owing">Still owing</option>
          </SelectField>
        )}
      </Paper>
      {invoices.length === 0 && (
        <Empty title="Nothing to print">
          {payer || show
            ? 'No invoice matches.'
            : 'Invoices appear as soon as dancers are entered.'}
        </Empty>
      )}
    </main>
  );
}
