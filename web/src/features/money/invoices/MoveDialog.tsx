import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { termsQuery } from '@/domain/competition/terms';
import { dancerFileQuery } from '@/domain/entries/queries';
import { formError } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { SelectField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import type { Outcome } from '@/shared/ui/useOutcome';
import { changePerson, type Payer } from '../api';

interface Props {
  dancer: Schemas['InvoicedDancer'];
  from: Payer;
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function MoveDialog({ dancer: { personId, name, school }, from, onDone, onClose }: Props) {
  const client = useQueryClient();
  const terms = useQuery(termsQuery);
  const schools = terms.data?.schools.filter(({ id }) => id !== from.id) ?? [];
  const [payerId, setPayerId] = useState(from.id === personId ? '' : personId);

  const moving = useMutation({
    mutationFn: async () => {
      const { person } = await client.fetchQuery(dancerFileQuery(personId));
      const paysSelf = payerId === personId;
      // Their own school is left unsaid, so that the bill follows them if they change it.
      const payerSchoolId = paysSelf || payerId === person.schoolId ? null : payerId;
      await changePerson(personId, { paysSelf, payerSchoolId });
      return person;
    },
    onSuccess: ({ paysSelf, payerSchoolId }) => {
      const to = schools.find(({ id }) => id === payerId)?.name;
      onClose();
      onDone({
        message: to ? `${to} now pays for ${name}.` : `${name} now has their own invoice.`,
        undo: () => changePerson(personId, { paysSelf, payerSchoolId }),
      });
    },
  });

  return (
    <FormDialog
      title={`Who pays for ${name}?`}
      submitLabel="Move"
      ready={payerId !== ''}
      busy={moving.isPending}
      refusal={formError(moving.error ?? terms.error, [])}
      onSubmit={() => moving.mutate()}
      onClose={onClose}
    >
      <SelectField
        label="Payer"
        hint="Their fee moves, with any payments in their own name. The school they dance for stays the same."
        value={payerId}
        onChange={({ target }) => setPayerId(target.value)}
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
    </FormDialog>
  );
}
