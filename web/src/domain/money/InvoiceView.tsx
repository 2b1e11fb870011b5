import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { termsQuery } from '@/domain/competition/terms';
import type { Schemas } from '@/shared/api/types';
import { DancerRows, LedgerRows } from './InvoiceTables';
import styles from './InvoiceView.module.css';
import { useMoney } from './money';

interface Props {
  invoice: Schemas['Invoice'];
  /** Controls for whoever may change the invoice, at the end of each row. */
  dancerAction?: (dancer: Schemas['InvoicedDancer']) => ReactNode;
  lineAction?: (line: Schemas['LedgerLine']) => ReactNode;
}

/** What a payer is charged, what has been paid, and how to pay the rest. */
export function InvoiceView({ invoice, dancerAction, lineAction }: Props) {
  const money = useMoney();
  const instructions = useQuery(termsQuery).data?.prices.instructions;
  const { fees, adjustments, paid, balance } = invoice;
  return (
    <div className={styles.invoice}>
      {invoice.dancers.length > 0 && <DancerRows invoice={invoice} action={dancerAction} />}
      {invoice.lines.length > 0 && <LedgerRows invoice={invoice} action={lineAction} />}
      <div className={styles.foot}>
        <p className={styles.whose}>Summary for {invoice.payer.name}</p>
        <dl className={styles.sums}>
          <Sum label="Entry fees">{money(fees)}</Sum>
          {adjustments !== 0 && <Sum label="Adjustments">{money(adjustments)}</Sum>}
          <Sum label="Paid, less refunds">{money(-paid)}</Sum>
          <Sum label={balance < 0 ? 'Overpaid' : 'Balance due'}>{money(Math.abs(balance))}</Sum>
        </dl>
        {instructions && balance > 0 && (
          <div className={styles.instructions}>
            <p className="eyebrow">How to pay</p>
            <p>{instructions}</p>
          </div>
        )}
      </div>
    </div>
  );
}

function Sum({ label, children }: { label: string; children: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
