import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { Changes } from './Changes';
import { PublicChanges } from './PublicChanges';

interface Props {
  preview: Schemas['CorrectionPreview'];
  /** The preview is of the draft as it stands, and nothing stands in its way. */
  ready: boolean;
  obstacle: string | null | undefined;
  onConfirm: (reason: string) => Promise<void>;
  onClose: () => void;
}

export function Confirm({ preview, ready, obstacle, onConfirm, onClose }: Props) {
  const form = useForm({
    saved: { reason: '' },
    save: ({ values }) => onConfirm(values.reason.trim()),
  });
  return (
    <Dialog title="Confirm the correction" onClose={onClose}>
      <Form
        form={form}
        submitLabel="Confirm"
        closeLabel="Back"
        ready={ready && form.values.reason.trim() !== ''}
      >
        <Changes preview={preview} />
        <PublicChanges preview={preview} />
        {obstacle && !form.write.busy && <Notice tone="warn">{obstacle}</Notice>}
        <TextField
          data-autofocus
          label="Reason"
          hint="For staff. The public sees only that it was corrected, and when."
          autoComplete="off"
          {...form.field('reason')}
        />
      </Form>
    </Dialog>
  );
}
