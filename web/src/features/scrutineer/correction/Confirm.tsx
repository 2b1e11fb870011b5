import { useState } from 'react';
import type { Action } from '@/domain/scrutineering/useAction';
import type { Schemas } from '@/shared/api/types';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Notice } from '@/shared/ui/States';
import { Changes } from './Changes';

interface Props {
  preview: Schemas['CorrectionPreview'];
  /** The preview is of the draft as it stands, and nothing stands in its way. */
  ready: boolean;
  obstacle: string | null | undefined;
  action: Action;
  onConfirm: (reason: string) => void;
  onClose: () => void;
}

export function Confirm({ preview, ready, obstacle, action, onConfirm, onClose }: Props) {
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      title="Confirm the correction"
      busy={action.busy}
      refusal={action.refusal}
      submitLabel="Confirm"
      closeLabel="Back"
      ready={ready && reason.trim() !== ''}
      onSubmit={() => onConfirm(reason.trim())}
      onClose={onClose}
    >
      <Changes preview={preview} />
      {obstacle && !action.busy && <Notice tone="warn">{obstacle}</Notice>}
      <TextField
        data-autofocus
        label="Reason"
        hint="For staff. The public sees only that it was corrected, and when."
        autoComplete="off"
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
