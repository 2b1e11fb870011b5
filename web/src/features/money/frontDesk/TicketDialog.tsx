import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useMoney } from '@/domain/money/money';
import type { Method } from '@/domain/money/words';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { FieldRow, SelectField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import type { Outcome } from '@/shared/ui/useOutcome';
import { sellTickets, voidLine } from '../api';
import { MethodField } from '../MethodField';

type Ticket = Schemas['Ticket'];

interface Props {
  tickets: Ticket[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function TicketDialog({ tickets, onDone, onClose }: Props) {
  const money = useMoney();
  // One id for as long as the dialog is open, so that trying again cannot sell twice.
  const [id] = useState(uuid);
  const [ticketId, setTicketId] = useState<string>();
  const [typed, setTyped] = useState('1');
  const [method, setMethod] = useState<Method>('cash');
  const ticket = tickets.find(({ id }) => id === ticketId) ?? tickets[0];
  const quantity = Number(typed);

  const selling = useMutation({
    mutationFn: (ticket: Ticket) => sellTickets({ id, ticket: ticket.id, quantity, method }),
    onSuccess: (_, { name, price }) => {
      onClose();
      onDone({
        message: `Sold ${quantity} × ${name} for ${money(quantity * price)}.`,
        undo: () => voidLine(id),
      });
    },
  });

  if (!ticket) return <NoTickets onClose={onClose} />;
  return (
    <FormDialog
      title="Sell tickets"
      submitLabel={quantity > 0 ? `Sell for ${money(quantity * ticket.price)}` : 'Sell'}
      busy={selling.isPending}
      refusal={formError(selling.error, ['quantity'])}
      onSubmit={() => selling.mutate(ticket)}
      onClose={onClose}
    >
      <SelectField
        label="Ticket"
        value={ticket.id}
        onChange={({ target }) => setTicketId(target.value)}
      >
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
          value={typed}
          error={fieldErrors(selling.error).quantity}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
        <MethodField value={method} onChange={setMethod} />
      </FieldRow>
    </FormDialog>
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
