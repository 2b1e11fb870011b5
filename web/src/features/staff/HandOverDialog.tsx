import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { handOver, type Member } from './api';

interface Props {
  heirs: Member[];
  fromMe: boolean;
  onClose: () => void;
}

export function HandOverDialog({ heirs, fromMe, onClose }: Props) {
  const [accountId, setAccountId] = useState('');
  const hand = useMutation({ mutationFn: () => handOver(accountId), onSuccess: onClose });
  return (
    <Dialog title={fromMe ? 'Hand over ownership' : 'Choose an owner'} onClose={onClose}>
      <p>
        The owner is an admin whom no other admin can remove.
        {fromMe && ' You stay an admin, and only the new owner can hand it back.'}
      </p>
      <MutationForm mutation={hand} submitLabel="Make owner" cancellable>
        <SelectField
          label="New owner"
          required
          value={accountId}
          onChange={(event) => setAccountId(event.target.value)}
        >
          <option value="">Choose a member</option>
          {heirs.map((heir) => (
            <option key={heir.accountId} value={heir.accountId}>
              {heir.name} ({heir.email})
            </option>
          ))}
        </SelectField>
      </MutationForm>
    </Dialog>
  );
}
