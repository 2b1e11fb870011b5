import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { Dialog } from '@/shared/ui/Dialog';
import { TextAreaField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { type CompetitionRequest, decline } from './api';

export function DeclineDialog(props: { request: CompetitionRequest; onClose: () => void }) {
  const { request, onClose } = props;
  const [reason, setReason] = useState('');
  const send = useMutation({ mutationFn: () => decline(request.id, reason), onSuccess: onClose });
  return (
    <Dialog title={`Decline ${request.fullName}`} onClose={onClose}>
      <MutationForm mutation={send} fields={['reason']} submitLabel="Decline" cancellable>
        <TextAreaField
          label="Reason (optional)"
          data-autofocus
          hint={`It goes in the mail that tells ${request.name}.`}
          error={fieldErrors(send.error).reason}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      </MutationForm>
    </Dialog>
  );
}
