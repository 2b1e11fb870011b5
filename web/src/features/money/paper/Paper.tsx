import { type ReactNode, useId, useState } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { count, dateRange } from '@/domain/competition/words';
import { InvoiceView } from '@/domain/money/InvoiceView';
import { useMoney } from '@/domain/money/money';
import { useDay } from '@/domain/money/words';
import { Button } from '@/shared/ui/Button';
import page from '@/shared/ui/printPreview.module.css';
import { OfflineNotice } from '@/shared/ui/States';
import type { Invoice } from '../api';
import styles from './paper.module.css';

interface Props {
  invoices: Invoice[];
  /** The page's title and controls, which are not printed. */
  children: ReactNode;
}

/** Invoices as sheets of paper, each of which starts a page when printed. */
export function Paper({ invoices, children }: Props) {
  return (
    <div className={page.preview}>
      <div className={page.tools}>
        {children}
        <Button variant="primary" disabled={invoices.length === 0} onClick={() => window.print()}>
          Print
        </Button>
        <OfflineNotice />
      </div>
      {invoices.map((invoice) => (
        <Sheet key={invoice.payer.id} invoice={invoice} />
      ))}
    </div>
  );
}

function Sheet({ invoice }: { invoice: Invoice }) {
  const id = useId();
  const money = useMoney();
  const day = useDay();
  const [today] = useState(Date.now);
  const competition = useCompetition().data;
  const { payer, reference, dancers, balance } = invoice;
  const occasion = [dateRange(competition?.startDate, competition?.endDate), competition?.location];
  return (
    <article className={page.sheet} data-theme="light" aria-labelledby={id}>
      <header className={styles.letterhead}>
        <div>
          <p className={styles.host}>{competition?.fullName}</p>
          <p>{occasion.filter(Boolean).join(' · ')}</p>
          <p>{competition?.contactEmail}</p>
        </div>
        <div>
          <p className={styles.reference}>Invoice {reference}</p>
          <p>As of {day(today)}</p>
        </div>
      </header>
      <div className={styles.summary}>
        <div>
          <p className="eyebrow">Billed to</p>
          <h2 id={id}>{payer.name}</h2>
          {payer.kind === 'school' && <p>{count(dancers.length, 'dancer')}</p>}
        </div>
        <div>
          <p className="eyebrow">{balance < 0 ? 'Overpaid' : 'Balance due'}</p>
          <p className={styles.due}>{money(Math.abs(balance))}</p>
          {balance === 0 && <p>Nothing to pay. Thank you.</p>}
        </div>
      </div>
      <InvoiceView invoice={invoice} />
    </article>
  );
}
