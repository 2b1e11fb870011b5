import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { amountText, parseMoney, useMoney } from '@/domain/money/money';
import type { Method } from '@/domain/money/words';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';
import { FieldRow, SelectField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import type { Outcome } from '@/shared/ui/useOutcome';
import { AmountField } from './AmountField';
import { type Payer, recordLine, voidLine } from './api';
import { MethodField } from './MethodField';

export type Kind = Exclude<Schemas['NewLine']['kind'], 'ticket'>;

const WORDS: Record<Kind, { title: string; hint: string }> = {
  payment: { title: 'Payment from', hint: 'Optional, such as the cheque’s number.' },
  refund: { title: 'Refund to', hint: 'Optional.' },
  adjustment: { title: 'Adjustment for', hint: 'Say why.' },
};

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
  const [text, setText] = useState(likely > 0 ? amountText(likely) : '');
  const [method, setMethod] = useState<Method>(party.kind === 'school' ? 'cheque' : 'cash');
  const [lowers, setLowers] = useState(true);
  const [note, setNote] = useState('');
  const [tried, setTried] = useState(false);

  const recording = useMutation({
    mutationFn: (cents: number) =>
      recordLine({
        id,
        kind,
        note,
        ...(kind === 'adjustment'
          ? { amount: lowers ? -cents : cents }
          : { amount: cents, method }),
        ...(party.kind === 'school' ? { schoolId: party.id } : { personId: party.id }),
      }),
    onSuccess: (_, cents) => {
      onClose();
      onDone({
        message: `${WORDS[kind].title} ${party.name} recorded: ${money(cents)}.`,
        undo: () => voidLine(id),
      });
    },
  });

  const cents = parseMoney(text) ?? 0;
  const errors = fieldErrors(recording.error);
  const excess = kind === 'payment' ? cents - Math.max(owed, 0) : 0;
  return (
    <FormDialog
      title={`${WORDS[kind].title} ${party.name}`}
      submitLabel={`Record ${kind}`}
      busy={recording.isPending}
      refusal={formError(recording.error, ['amount', 'note'])}
      onSubmit={() => (cents > 0 ? recording.mutate(cents) : setTried(true))}
      onClose={onClose}
    >
      <FieldRow>
        <AmountField
          label="Amount"
          data-autofocus
          value={text}
          hint={excess > 0 ? `${money(excess)} more than is owed.` : undefined}
          error={tried && cents <= 0 ? 'Give an amount above 0, like 30 or 12.50.' : errors.amount}
          onChange={setText}
        />
        {kind === 'adjustment' ? (
          <SelectField
            label="Effect"
            value={lowers ? 'less' : 'more'}
            onChange={({ target }) => setLowers(target.value === 'less')}
          >
            <option value="less">They owe less</option>
            <option value="more">They owe more</option>
          </SelectField>
        ) : (
          <MethodField value={method} onChange={setMethod} />
        )}
      </FieldRow>
      <TextField
        label="Note"
        hint={`${WORDS[kind].hint} It shows on the invoice.`}
        autoComplete="off"
        value={note}
        error={errors.note}
        onChange={({ target }) => setNote(target.value)}
      />
    </FormDialog>
  );
}
