import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import { handOver, type Member, staffChanged } from './api';

interface Props {
  candidates: Member[];
  fromMe: boolean;
  onClose: () => void;
}

export function HandOverDialog({ candidates, fromMe, onClose }: Props) {
  const form = useForm({
    saved: { accountId: '' },
    save: ({ values }) => handOver(values.accountId),
    refresh: staffChanged,
    onDone: onClose,
  });
  return (
    <Dialog title={fromMe ? 'Hand over ownership' : 'Choose an owner'} onClose={onClose}>
      <p>
        The owner is an admin whom no other admin can remove. We tell them by email.
        {fromMe && ' You stay an admin, and only the new owner can hand it back.'}
      </p>
      <Form form={form} submitLabel="Make owner">
        <SelectField label="New owner" required {...form.field('accountId')}>
          <option value="">Choose a member</option>
          {candidates.map((member) => (
            <option key={member.accountId} value={member.accountId}>
              {member.name} ({member.email})
            </option>
          ))}
        </SelectField>
      </Form>
    </Dialog>
  );
}
