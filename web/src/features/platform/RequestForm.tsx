import { useMutation } from '@tanstack/react-query';
import { AddressField } from '@/domain/platform/AddressField';
import { CopyFromField } from '@/domain/platform/CopyFromField';
import { useProposal } from '@/domain/platform/useProposal';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { FieldRow, TextAreaField, TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';

export interface Sent {
  fullName: string;
  email: string;
}

export function RequestForm({ onSent }: { onSent: (sent: Sent) => void }) {
  const { draft, set } = useProposal({
    startDate: '',
    copyFrom: '',
    name: '',
    email: '',
    message: '',
  });
  const send = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST('/api/v1/requests', {
          body: {
            ...draft,
            startDate: draft.startDate || undefined,
            copyFrom: draft.copyFrom || undefined,
          },
        }),
      ),
    onSuccess: () => onSent(draft),
  });
  const errors = fieldErrors(send.error);
  const wire = (field: keyof typeof draft) => ({
    value: draft[field],
    error: errors[field],
    onChange: (event: { target: { value: string } }) => set(field, event.target.value),
  });

  return (
    <MutationForm mutation={send} fields={Object.keys(draft)} submitLabel="Send request">
      <TextField label="Competition name" required maxLength={120} {...wire('fullName')} />
      <AddressField {...wire('slug')} onChange={(slug) => set('slug', slug)} />
      <TextField label="First day (optional)" type="date" {...wire('startDate')} />
      <CopyFromField {...wire('copyFrom')} onChange={(slug) => set('copyFrom', slug)} />
      <FieldRow>
        <TextField label="Your name" autoComplete="name" required {...wire('name')} />
        <TextField
          label="Your email"
          type="email"
          autoComplete="email"
          required
          {...wire('email')}
        />
      </FieldRow>
      <TextAreaField
        label="Message (optional)"
        rows={3}
        placeholder="Your club, and about how many dancers you expect"
        {...wire('message')}
      />
    </MutationForm>
  );
}
