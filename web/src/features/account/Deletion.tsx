import { useState } from 'react';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { Switch } from '@/shared/ui/Switch';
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
  const { run, dialog } = useSensitive();
  const form = useForm({
    saved: { removeName: false },
    save: async ({ values }) => {
      await run(() => unwrap(api.POST('/api/v1/account/deletion', { body: values })));
      // A new page, so that nothing of the account stays in memory.
      location.replace('/auth/deleted');
    },
  });
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <Form form={form} submitLabel="Delete for good" danger>
        <p>
          This deletes <b>{email}</b>, with its dancing record and its roles at every competition.
          API tokens and invitations that you made stop working. It can’t be undone.
        </p>
        <Switch
          name="Remove my name from results"
          help="Entries linked to your record will read “Anonymous Dancer”. The placings stay. Where you were staff, the audit log stops naming you."
          on={form.values.removeName}
          onChange={(removeName) => form.set({ removeName })}
        />
      </Form>
      {dialog}
    </Dialog>
  );
}
