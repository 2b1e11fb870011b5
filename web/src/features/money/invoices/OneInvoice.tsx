import { useState } from 'react';
import { useLocation } from 'react-router';
import { count } from '@/domain/competition/words';
import { InvoiceView } from '@/domain/money/InvoiceView';
import { useMoney } from '@/domain/money/money';
import { lineName } from '@/domain/money/words';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Empty, OfflineNotice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { type Invoice, type Line, recordLine, voidLine } from '../api';
import { type Kind, LineDialog } from '../LineDialog';
import { type Outcomes, useReportedWrite } from '../useReportedWrite';
import styles from './invoices.module.css';
import { MoveDialog } from './MoveDialog';
import { Sending } from './Sending';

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
          <Account invoice={invoice} outcome={outcome} />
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

function Account({ invoice, outcome }: { invoice: Invoice; outcome: Outcomes }) {
  const money = useMoney();
  const [recording, setRecording] = useState<Kind>();
  const [moving, setMoving] = useState<Schemas['InvoicedDancer']>();
  const { payer, balance } = invoice;
  const describe = (line: Line) => `${lineName(line).toLowerCase()}, ${money(line.amount)}`;

  const voiding = useReportedWrite(outcome, async (line: Line) => {
    await voidLine(line.id);
    const { kind, amount, method, note, schoolId, personId } = line;
    return {
      message: `Voided: ${describe(line)}.`,
      // A void is for good, so the way back is a new line that says the same.
      undo:
        kind === 'ticket'
          ? undefined
          : () => recordLine({ id: uuid(), kind, amount, method, note, schoolId, personId }),
    };
  });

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
              disabled={voiding.isPending}
              onClick={() => voiding.mutate(line)}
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
