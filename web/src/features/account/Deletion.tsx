import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { api, unwrap } from '@/shared/api/client';
import { Button } from '@/shared/ui/Button';
import { Switch } from '@/shared/ui/Switch';
import { ChangeDialog } from './ChangeDialog';
import { Setting } from './Setting';

export function Deletion({ email }: { email: string }) {
  const [open, setOpen] = useState(false);
  return (
    <Setting
      name="Delete your account"
      state="Results that you danced stay with their competitions, with or without your name."
      actions={
        <Button size="small" variant="danger" onClick={() => setOpen(true)}>
          Delete<span className="visually-hidden"> account</span>
        </Button>
      }
    >
      {open && <Confirm email={email} onClose={() => setOpen(false)} />}
    </Setting>
  );
}

function Confirm({ email, onClose }: { email: string; onClose: () => void }) {
  const [removeName, setRemoveName] = useState(false);
  const { run, dialog } = useSensitive();
  const deletion = useMutation({
    mutationFn: () =>
      run(() => unwrap(api.POST('/api/v1/account/deletion', { body: { removeName } }))),
    // A new page, so that nothing of the account stays in memory.
    onSuccess: () => location.replace('/auth/deleted'),
  });
  return (
    <ChangeDialog
      title="Delete your account?"
      change={{ ...deletion, dialog }}
      submitLabel="Delete for good"
      danger
      onClose={onClose}
    >
      <p>
        This deletes <b>{email}</b>, with its dancing record and its roles at every competition. It
        can’t be undone.
      </p>
      <Switch
        name="Remove my name from results"
        help="Entries linked to your record will read “Anonymous Dancer”. The placings stay."
        on={removeName}
        onChange={setRemoveName}
      />
    </ChangeDialog>
  );
}
