import { AddressField } from '@/domain/platform/AddressField';
import { CopyFromField } from '@/domain/platform/CopyFromField';
import { slugOf } from '@/domain/platform/slug';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { FieldRow, TextField } from '@/shared/ui/Field';
import { consoleChanged, createCompetition, type Managed } from './api';
import { nextEdition } from './words';

interface Props {
  lastYear?: Managed;
  onCreated: (competition: Managed) => void;
  onClose: () => void;
}

export function CreateDialog({ lastYear, onCreated, onClose }: Props) {
  const form = useForm({
    saved: {
      fullName: nextEdition(lastYear?.fullName ?? ''),
      slug: null as string | null,
      startDate: '',
      endDate: '',
      organizerEmail: '',
      copyFrom: lastYear?.slug ?? '',
    },
    save: ({ values }) =>
      createCompetition({
        fullName: values.fullName,
        slug: slugOf(values),
        startDate: values.startDate || undefined,
        endDate: values.endDate || undefined,
        organizerEmail: values.organizerEmail || undefined,
        copyFrom: values.copyFrom || undefined,
      }),
    refresh: consoleChanged,
    onDone: onCreated,
  });

  return (
    <Dialog title="New competition" onClose={onClose}>
      <Form form={form} submitLabel="Create">
        <TextField
          label="Name"
          data-autofocus
          required
          maxLength={120}
          {...form.field('fullName')}
        />
        <AddressField
          value={slugOf(form.values)}
          error={form.error('slug')}
          onChange={(slug) => form.set({ slug })}
        />
        <FieldRow>
          <TextField label="First day (optional)" type="date" {...form.field('startDate')} />
          <TextField
            label="Last day (optional)"
            type="date"
            min={form.values.startDate}
            {...form.field('endDate')}
          />
        </FieldRow>
        <TextField
          label="First organizer’s email (optional)"
          type="email"
          autoComplete="off"
          hint="They are invited to be its owner."
          {...form.field('organizerEmail')}
        />
        <CopyFromField {...form.field('copyFrom')} />
      </Form>
    </Dialog>
  );
}
