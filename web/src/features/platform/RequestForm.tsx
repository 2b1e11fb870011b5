import { AddressField } from '@/domain/platform/AddressField';
import { CopyFromField } from '@/domain/platform/CopyFromField';
import { slugOf } from '@/domain/platform/slug';
import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { FieldRow, TextAreaField, TextField } from '@/shared/ui/Field';

export interface Sent {
  fullName: string;
  email: string;
}

const BLANK = {
  fullName: '',
  slug: null as string | null,
  startDate: '',
  copyFrom: '',
  name: '',
  email: '',
  message: '',
};

export function RequestForm({ onSent }: { onSent: (sent: Sent) => void }) {
  const form = useForm({
    saved: BLANK,
    save: ({ values }) =>
      unwrap(
        api.POST('/api/v1/requests', {
          body: {
            ...values,
            slug: slugOf(values),
            startDate: values.startDate || undefined,
            copyFrom: values.copyFrom || undefined,
          },
        }),
      ),
    onDone: (_, sent) => onSent(sent),
  });

  return (
    <Form form={form} submitLabel="Send request">
      <TextField label="Competition name" required maxLength={120} {...form.field('fullName')} />
      <AddressField
        value={slugOf(form.values)}
        error={form.error('slug')}
        onChange={(slug) => form.set({ slug })}
      />
      <TextField label="First day (optional)" type="date" {...form.field('startDate')} />
      <CopyFromField {...form.field('copyFrom')} />
      <FieldRow>
        <TextField label="Your name" autoComplete="name" required {...form.field('name')} />
        <TextField
          label="Your email"
          type="email"
          autoComplete="email"
          required
          {...form.field('email')}
        />
      </FieldRow>
      <TextAreaField
        label="Message (optional)"
        rows={3}
        placeholder="Your club, and about how many dancers you expect"
        {...form.field('message')}
      />
    </Form>
  );
}
