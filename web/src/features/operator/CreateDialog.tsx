import { useMutation } from '@tanstack/react-query';
import { AddressField } from '@/domain/platform/AddressField';
import { CopyFromField } from '@/domain/platform/CopyFromField';
import { useProposal } from '@/domain/platform/useProposal';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { Dialog } from '@/shared/ui/Dialog';
import { FieldRow, TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { createCompetition, type Managed } from './api';
import { nextEdition } from './words';

interface Props {
  lastYear?: Managed;
  onCreated: (competition: Managed) => void;
  onClose: () => void;
}

export function CreateDialog({ lastYear, onCreated, onClose }: Props) {
  const { draft, set } = useProposal(
    { startDate: '', endDate: '', organizerEmail: '', copyFrom: lastYear?.slug ?? '' },
    nextEdition(lastYear?.fullName ?? ''),
  );
  const create = useMutation({
    mutationFn: () =>
      createCompetition({
        fullName: draft.fullName,
        slug: draft.slug,
        startDate: draft.startDate || undefined,
        endDate: draft.endDate || draft.startDate || undefined,
        organizerEmail: draft.organizerEmail || undefined,
        copyFrom: draft.copyFrom || undefined,
      }),
    onSuccess: onCreated,
  });
  const errors = fieldErrors(create.error);
  const wire = (field: keyof typeof draft) => ({
    value: draft[field],
    error: errors[field],
    onChange: (event: { target: { value: string } }) => set(field, event.target.value),
  });

  return (
    <Dialog title="New competition" onClose={onClose}>
      <MutationForm mutation={create} fields={Object.keys(draft)} submitLabel="Create" cancellable>
        <TextField label="Name" data-autofocus required maxLength={120} {...wire('fullName')} />
        <AddressField {...wire('slug')} onChange={(slug) => set('slug', slug)} />
        <FieldRow>
          <TextField label="First day (optional)" type="date" {...wire('startDate')} />
          <TextField label="Last day (optional)" type="date" {...wire('endDate')} />
        </FieldRow>
        <TextField
          label="First organiser’s email (optional)"
          type="email"
          autoComplete="off"
          hint="They are invited to be its owner."
          {...wire('organizerEmail')}
        />
        <CopyFromField {...wire('copyFrom')} onChange={(slug) => set('copyFrom', slug)} />
      </MutationForm>
    </Dialog>
  );
}
