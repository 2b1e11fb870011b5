import { useState } from 'react';
import { useLocation } from 'react-router';
import { count } from '@/domain/competition/words';
import { InvoiceView } from '@/domain/money/InvoiceView';
import { useMoney } from '@/domain/money/money';
import { lineName } from '@/domain/money/words';
import type { Schemas } from '@/shared/api/types';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Empty, OfflineNotice } from '@/shared/ui/States';
import { type Outcomes, useOutcome } from '@/shared/ui/useOutcome';
import type { Invoice, Line } from '../api';
import { type Kind, LineDialog } from '../LineDialog';
import styles from './invoices.module.css';
import { MoveDialog } from './MoveDialog';
import { Sending } from './Sending';
import { VoidDialog } from './VoidDialog';

export function OneInvoice({ invoice }: { invoice: Invoice | undefined }) {
  const outcome = useOutcome();
  const filters = new URLSearchParams(useLocation().search);
  filters.delete('payer');
  return (
    <AdminPage
      title={invoice?.payer.name ?? 'Invoice'}
      lead={invoice && `Invoice ${invoice.reference} · ${count(invoice.dancers.length, 'dancer')}`}
      actions={
        <>
          <ButtonLink variant="quiet" to={{ search: filters.toString() }}>
            All invoices
          </ButtonLink>
          {invoice && (
            <ButtonLink to={`/print-invoices?payer=${invoice.payer.id}`}>Print</ButtonLink>
          )}
        </>
      }
    >
      <OfflineNotice />
      {outcome.view}
      {invoice ? (
        <div className={styles.columns}>
          <Ledger invoice={invoice} outcome={outcome} />
          <Sending invoice={invoice} outcome={outcome} />
        </div>
      ) : (
        <Empty title="Nothing is billed to this payer">
          Their dancers have left, or are on another invoice now.
        </Empty>
      )}
    </AdminPage>
  );
}

function Ledger({ invoice, outcome }: { invoice: Invoice; outcome: Outcomes }) {
  const money = useMoney();
  const [recording, setRecording] = useState<Kind>();
  const [moving, setMoving] = useState<Schemas['InvoicedDancer']>();
  const [voiding, setVoiding] = useState<Line>();
  const { payer, balance } = invoice;
  const describe = (line: Line) => `${lineName(line).toLowerCase()}, ${money(line.amount)}`;

  return (
    <Section
      title={
        balance === 0
          ? 'Settled'
          : `${money(Math.abs(balance))} ${balance > 0 ? 'owed' : 'overpaid'}`
      }
      actions={
        <>
          <Button variant="primary" onClick={() => setRecording('payment')}>
            Add payment
          </Button>
          <Button onClick={() => setRecording('adjustment')}>Adjust</Button>
          <Button onClick={() => setRecording('refund')}>Refund</Button>
        </>
      }
    >
      <InvoiceView
        invoice={invoice}
        dancerAction={(dancer) => (
          <Button
            size="small"
            variant="quiet"
            aria-label={`Move ${dancer.name}`}
            onClick={() => setMoving(dancer)}
          >
            Move
          </Button>
        )}
        lineAction={(line) =>
          !line.voided && (
            <Button
              size="small"
              variant="quiet"
              aria-label={`Void ${describe(line)}`}
              onClick={() => setVoiding(line)}
            >
              Void
            </Button>
          )
        }
      />
      {recording && (
        <LineDialog
          kind={recording}
          party={payer}
          owed={balance}
          onDone={outcome.report}
          onClose={() => setRecording(undefined)}
        />
      )}
      {voiding && (
        <VoidDialog
          line={voiding}
          name={describe(voiding)}
          onDone={outcome.report}
          onClose={() => setVoiding(undefined)}
        />
      )}
      {moving && (
        <MoveDialog
          dancer={moving}
          from={payer}
          onDone={outcome.report}
          onClose={() => setMoving(undefined)}
        />
      )}
    </Section>
  );
}
