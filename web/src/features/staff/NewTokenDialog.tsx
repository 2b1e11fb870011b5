import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { Notice } from '@/shared/ui/States';
import { createToken, type Role } from './api';
import { RoleField } from './RoleField';
import styles from './staff.module.css';

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('admin');
  // The secret leaves memory with the dialog.
  const create = useMutation({ mutationFn: () => createToken({ name, role }), gcTime: 0 });
  if (create.data) return <SecretDialog secret={create.data.secret} onClose={onClose} />;
  return (
    <Dialog title="New token" onClose={onClose}>
      <MutationForm mutation={create} fields={['name']} submitLabel="Create" cancellable>
        <TextField
          label="Name"
          data-autofocus
          required
          hint="What will use it, so that you know what revoking it stops."
          error={fieldErrors(create.error).name}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <RoleField value={role} onChange={setRole} />
      </MutationForm>
    </Dialog>
  );
}

function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const copy = useMutation({
    mutationFn: () => navigator.clipboard.writeText(secret),
    // There is no clipboard on plain HTTP.
    onError: () => input.current?.select(),
  });
  return (
    <Dialog
      title="Copy your token now"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Done</Button>
          <Button variant="primary" data-autofocus onClick={() => copy.mutate()}>
            Copy
          </Button>
        </>
      }
    >
      <p>It is shown only this once. Keep it as you would a password.</p>
      <TextField
        ref={input}
        label="Secret"
        className={styles.secret}
        hint="Send it in the header “Authorization: Bearer …”."
        readOnly
        value={secret}
        onFocus={(event) => event.target.select()}
      />
      {copy.isSuccess && <Notice tone="good">Copied.</Notice>}
      {copy.isError && <Notice tone="warn">It’s selected: copy it with your keyboard.</Notice>}
    </Dialog>
  );
}
