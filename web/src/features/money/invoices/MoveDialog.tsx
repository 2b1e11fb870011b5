import { useQuery } from '@tanstack/react-query';
import { termsQuery } from '@/domain/competition/terms';
import { dancerFileQuery, entriesChanged } from '@/domain/entries/queries';
import { messageOf } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Outcome } from '@/shared/ui/useOutcome';
import { changePerson, type Payer } from '../api';

interface Props {
  dancer: Schemas['InvoicedDancer'];
  from: Payer;
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function MoveDialog({ dancer: { personId, name, school }, from, onDone, onClose }: Props) {
  const terms = useQuery(termsQuery);
  const schools = terms.data?.schools.filter(({ id }) => id !== from.id) ?? [];

  const form = useForm({
    saved: { payerId: from.id === personId ? '' : personId },
    save: async ({ values: { payerId } }) => {
      const { person } = await queryClient.fetchQuery(dancerFileQuery(personId));
      const paysSelf = payerId === personId;
      // Their own school is left unsaid, so that the bill follows them if they change it.
      const payerSchoolId = paysSelf || payerId === person.schoolId ? null : payerId;
      await changePerson(personId, { paysSelf, payerSchoolId });
      const to = schools.find(({ id }) => id === payerId)?.name;
      const before = { paysSelf: person.paysSelf, payerSchoolId: person.payerSchoolId };
      // Not in the form's `onDone`: moving the last dancer removes the invoice, and this dialog.
      onDone({
        message: to ? `${to} now pays for ${name}.` : `${name} now has their own invoice.`,
        undo: () => changePerson(personId, before).then(entriesChanged),
      });
    },
    refresh: entriesChanged,
    onDone: onClose,
  });

  return (
    <Dialog title={`Who pays for ${name}?`} onClose={onClose}>
      <Form form={form} submitLabel="Move" ready={form.values.payerId !== ''}>
        <SelectField
          label="Payer"
          hint="Their fee moves, with any payments in their own name. The school they dance for stays the same."
          {...form.field('payerId')}
        >
          {from.id === personId ? (
            <option value="">Choose a school</option>
          ) : (
            <option value={personId}>They pay for themselves</option>
          )}
          {schools.map(({ id, name }) => (
            <option key={id} value={id}>
              {name === school ? `${name} (their school)` : name}
            </option>
          ))}
        </SelectField>
        {terms.error && <Notice tone="bad">{messageOf(terms.error)}</Notice>}
      </Form>
    </Dialog>
  );
}
