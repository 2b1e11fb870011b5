import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { useMoney } from '@/domain/money/money';
import { METHOD_NAMES, useDay } from '@/domain/money/words';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import type { Outcomes } from '@/shared/ui/useOutcome';
import type { Line } from '../api';
import styles from './invoices.module.css';
import { VoidDialog } from './VoidDialog';

const LATEST = 5;

const nameOf = ({ quantity, note }: Line) => `${quantity} × ${note}`;

export function TicketSales({ sales, outcome }: { sales: Line[]; outcome: Outcomes }) {
  const money = useMoney();
  const day = useDay();
  const [all, setAll] = useState(false);
  const [voiding, setVoiding] = useState<Line>();
  const newestFirst = [...sales].sort((a, b) => Date.parse(b.madeAt) - Date.parse(a.madeAt));
  return (
    <Section
      title="Ticket sales"
      actions={
        sales.length > LATEST && (
          <Button size="small" onClick={() => setAll(!all)}>
            {all ? 'Show the latest' : `Show all ${count(sales.length, 'sale')}`}
          </Button>
        )
      }
    >
      <ul className={styles.sales}>
        {newestFirst.slice(0, all ? undefined : LATEST).map((sale) => (
          <li key={sale.id}>
            <span className={styles.payer}>
              {nameOf(sale)}{' '}
              <small>
                {day(sale.madeAt)}
                {sale.method && ` · ${METHOD_NAMES[sale.method]}`}
              </small>
            </span>
            {sale.voided ? <s>{money(sale.amount)}</s> : <span>{money(sale.amount)}</span>}
            {sale.voided ? (
              <small>Voided</small>
            ) : (
              <Button
                size="small"
                variant="quiet"
                aria-label={`Void ${nameOf(sale)}`}
                onClick={() => setVoiding(sale)}
              >
                Void
              </Button>
            )}
          </li>
        ))}
      </ul>
      {voiding && (
        <VoidDialog
          line={voiding}
          name={`sale of ${nameOf(voiding)}`}
          onDone={outcome.report}
          onClose={() => setVoiding(undefined)}
        />
      )}
    </Section>
  );
}
