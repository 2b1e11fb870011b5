import { useState } from 'react';
import { amountText, parseMoney, useMoney } from '@/domain/money/money';
import type { Method } from '@/domain/money/words';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { FieldRow, SelectField, TextField } from '@/shared/ui/Field';
import type { Outcome } from '@/shared/ui/useOutcome';
import { AmountField } from './AmountField';
import { type Payer, recordLine, refreshInBackground, voidLine } from './api';
import { MethodField } from './MethodField';

export type Kind = Exclude<Schemas['NewLine']['kind'], 'ticket'>;

const WORDS: Record<Kind, { title: string; hint: string }> = {
  payment: { title: 'Payment from', hint: 'Optional, such as the check’s number.' },
  refund: { title: 'Refund to', hint: 'Optional.' },
  adjustment: { title: 'Adjustment for', hint: 'Say why.' },
};

const centsIn = (text: string) => parseMoney(text) ?? 0;

interface Props {
  kind: Kind;
  /** The school or the dancer whose line it is. */
  party: Payer;
  /** What they owe now; negative if they have overpaid. */
  owed: number;
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function LineDialog({ kind, party, owed, onDone, onClose }: Props) {
  const money = useMoney();
  // One id for as long as the dialog is open, so that trying again cannot count money twice.
  const [id] = useState(uuid);
  const likely = { payment: owed, refund: -owed, adjustment: 0 }[kind];
  const [blank] = useState({
    amount: likely > 0 ? amountText(likely) : '',
    method: (party.kind === 'school' ? 'cheque' : 'cash') as Method,
    effect: 'less',
    note: '',
  });
  const form = useForm({
    saved: blank,
    check: ({ amount }) =>
      centsIn(amount) > 0 ? {} : { amount: 'Give an amount above 0, like 30 or 12.50.' },
    save: async ({ values: { amount, method, effect, note } }) => {
      const cents = centsIn(amount);
      await recordLine({
        id,
        kind,
        note,
        ...(kind === 'adjustment'
          ? { amount: effect === 'less' ? -cents : cents }
          : { amount: cents, method }),
        ...(party.kind === 'school' ? { schoolId: party.id } : { personId: party.id }),
      });
      onDone({
        message: `${WORDS[kind].title} ${party.name} recorded: ${money(cents)}.`,
        undo: () => voidLine(id).then(refreshInBackground),
      });
    },
    refresh: refreshInBackground,
    onDone: onClose,
  });

  const excess = kind === 'payment' ? centsIn(form.values.amount) - Math.max(owed, 0) : 0;
  return (
    <Dialog title={`${WORDS[kind].title} ${party.name}`} onClose={onClose}>
      <Form form={form} submitLabel={`Record ${kind}`}>
        <FieldRow>
          <AmountField
            label="Amount"
            data-autofocus
            {...form.field('amount')}
            hint={excess > 0 ? `${money(excess)} more than is owed.` : undefined}
            onChange={(amount) => form.set({ amount })}
          />
          {kind === 'adjustment' ? (
            <SelectField label="Effect" {...form.field('effect')}>
              <option value="less">They owe less</option>
              <option value="more">They owe more</option>
            </SelectField>
          ) : (
            <MethodField {...form.field('method')} />
          )}
        </FieldRow>
        <TextField
          label="Note"
          hint={`${WORDS[kind].hint} It shows on the invoice.`}
          autoComplete="off"
          {...form.field('note')}
        />
      </Form>
    </Dialog>
  );
}
