import type { ReactNode } from 'react';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import styles from './InvoiceView.module.css';
import { useMoney } from './money';
import { lineName, useDay } from './words';

type Invoice = Schemas['Invoice'];

interface Props<Row> {
  invoice: Invoice;
  action?: (row: Row) => ReactNode;
}

export function DancerRows({ invoice, action }: Props<Schemas['InvoicedDancer']>) {
  const money = useMoney();
  const { payer, dancers } = invoice;
  return (
    <table className={styles.table} aria-label="Entry fees">
      <Headings invoice={invoice} names={['Dancer', 'Charged for']} acting={Boolean(action)} />
      <tbody>
        {dancers.map((dancer) => (
          <tr key={dancer.personId}>
            <th scope="row">
              {dancer.name}
              <small>
                {[
                  dancer.number !== null && `No. ${dancer.number}`,
                  count(dancer.entries, 'entry', 'entries'),
                  dancer.school !== payer.name && dancer.school,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </th>
            <td className={styles.detail}>
              {dancer.fee.lines.map(({ label, amount }, index, all) => (
                <p key={index}>
                  {label} {all.length > 1 && <span>{money(amount)}</span>}
                </p>
              ))}
            </td>
            <td className={styles.amount}>{money(dancer.fee.total)}</td>
            {action && <td className={styles.action}>{action(dancer)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LedgerRows({ invoice, action }: Props<Schemas['LedgerLine']>) {
  const money = useMoney();
  const day = useDay();
  const names = new Map(invoice.dancers.map(({ personId, name }) => [personId, name]));
  const whose = ({ personId }: Schemas['LedgerLine']) =>
    personId && personId !== invoice.payer.id && names.get(personId);
  return (
    <table className={styles.table} aria-label="Ledger">
      <Headings invoice={invoice} names={['Ledger', 'Note']} acting={Boolean(action)} />
      <tbody>
        {invoice.lines.map((line) => {
          const amount = money(line.kind === 'payment' ? -line.amount : line.amount);
          return (
            <tr key={line.id} className={classes(line.voided && styles.voided)}>
              <th scope="row">
                {line.voided ? <s>{lineName(line)}</s> : lineName(line)}
                <small>
                  {[day(line.madeAt), whose(line), line.voided && 'Voided']
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </th>
              <td className={styles.detail}>{line.note}</td>
              <td className={styles.amount}>{line.voided ? <s>{amount}</s> : amount}</td>
              {action && <td className={styles.action}>{action(line)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A printer repeats these on every page, so on paper they also say whose page it is. */
function Headings(props: { invoice: Invoice; names: [string, string]; acting: boolean }) {
  const { invoice, names, acting } = props;
  return (
    <thead>
      <tr>
        <th scope="col">
          {names[0]}
          <span className={styles.whose}> · {invoice.payer.name}</span>
        </th>
        <th scope="col" className={styles.detail}>
          {names[1]}
        </th>
        <th scope="col" className={styles.amount}>
          Amount
        </th>
        {acting && (
          <th scope="col" className={styles.action}>
            <span className="visually-hidden">Actions</span>
          </th>
        )}
      </tr>
    </thead>
  );
}
