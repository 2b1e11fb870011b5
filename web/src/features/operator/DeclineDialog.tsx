import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { TextAreaField } from '@/shared/ui/Field';
import { type CompetitionRequest, consoleChanged, decline } from './api';

export function DeclineDialog(props: { request: CompetitionRequest; onClose: () => void }) {
  const { request, onClose } = props;
  const form = useForm({
    saved: { reason: '' },
    save: ({ values }) => decline(request.id, values.reason),
    refresh: consoleChanged,
    onDone: onClose,
  });
  return (
    <Dialog title={`Decline ${request.fullName}`} onClose={onClose}>
      <Form form={form} submitLabel="Decline">
        <TextAreaField
          label="Reason (optional)"
          data-autofocus
          hint={`It goes in the mail that tells ${request.name}.`}
          {...form.field('reason')}
        />
      </Form>
    </Dialog>
  );
}
