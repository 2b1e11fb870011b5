import { useState } from 'react';
import { useMoney } from '@/domain/money/money';
import type { Method } from '@/domain/money/words';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { FieldRow, SelectField, TextField } from '@/shared/ui/Field';
import type { Outcome } from '@/shared/ui/useOutcome';
import { refreshInBackground, sellTickets, voidLine } from '../api';
import { MethodField } from '../MethodField';

type Ticket = Schemas['Ticket'];

interface Props {
  tickets: Ticket[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function TicketDialog(props: Props) {
  const [first] = props.tickets;
  return first ? <Sale {...props} first={first} /> : <NoTickets onClose={props.onClose} />;
}

function Sale({ tickets, first, onDone, onClose }: Props & { first: Ticket }) {
  const money = useMoney();
  // One id for as long as the dialog is open, so that trying again cannot sell twice.
  const [id] = useState(uuid);
  const [blank] = useState({ ticket: first.id, quantity: '1', method: 'cash' as Method });
  const ticketOf = (chosen: string) => tickets.find(({ id }) => id === chosen) ?? first;
  const form = useForm({
    saved: blank,
    save: async ({ values }) => {
      const { id: ticket, name, price } = ticketOf(values.ticket);
      const quantity = Number(values.quantity);
      await sellTickets({ id, ticket, quantity, method: values.method });
      onDone({
        message: `Sold ${quantity} × ${name} for ${money(quantity * price)}.`,
        undo: () => voidLine(id).then(refreshInBackground),
      });
    },
    refresh: refreshInBackground,
    onDone: onClose,
  });

  const quantity = Number(form.values.quantity);
  const { price } = ticketOf(form.values.ticket);
  return (
    <Dialog title="Sell tickets" onClose={onClose}>
      <Form form={form} submitLabel={quantity > 0 ? `Sell for ${money(quantity * price)}` : 'Sell'}>
        <SelectField label="Ticket" {...form.field('ticket')}>
          {tickets.map(({ id, name, price }) => (
            <option key={id} value={id}>
              {name} · {money(price)}
            </option>
          ))}
        </SelectField>
        <FieldRow>
          <TextField
            label="How many"
            type="number"
            inputMode="numeric"
            min={1}
            required
            data-autofocus
            {...form.field('quantity')}
            onFocus={({ target }) => target.select()}
          />
          <MethodField {...form.field('method')} />
        </FieldRow>
      </Form>
    </Dialog>
  );
}

function NoTickets({ onClose }: { onClose: () => void }) {
  return (
    <Dialog
      title="No tickets are on sale"
      onClose={onClose}
      actions={
        <>
          <Button variant="quiet" onClick={onClose}>
            Close
          </Button>
          <ButtonLink variant="primary" to="/admin/fees">
            Go to Fees
          </ButtonLink>
        </>
      }
    >
      <p>Add a spectator ticket to the price list, and it can be sold here.</p>
    </Dialog>
  );
}
