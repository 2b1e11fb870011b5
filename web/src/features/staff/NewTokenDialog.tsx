import { useRef, useState } from 'react';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { createToken, type Role, staffChanged } from './api';
import { RoleField } from './RoleField';
import styles from './staff.module.css';

const BLANK: { name: string; role: Role } = { name: '', role: 'admin' };

interface Props {
  /** Called even if the dialog was closed meanwhile, since the secret is given only once. */
  onCreated: (secret: string) => void;
  onClose: () => void;
}

export function NewTokenDialog({ onCreated, onClose }: Props) {
  const form = useForm({
    saved: BLANK,
    save: ({ values }) => createToken(values).then(({ secret }) => onCreated(secret)),
    refresh: staffChanged,
  });
  return (
    <Dialog title="New token" onClose={onClose}>
      <Form form={form} submitLabel="Create">
        <TextField
          label="Name"
          data-autofocus
          required
          hint="What will use it, so that you know what revoking it stops."
          {...form.field('name')}
        />
        <RoleField value={form.values.role} onChange={(role) => form.set({ role })} />
      </Form>
    </Dialog>
  );
}

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(secret);
      setCopied(true);
    } catch {
      // There is no `navigator.clipboard` on a venue's plain HTTP.
      input.current?.select();
      setCopied(false);
    }
  }
  return (
    <Dialog
      title="Copy your token now"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Done</Button>
          <Button variant="primary" data-autofocus onClick={() => void copy()}>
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
      {copied && <Notice tone="good">Copied.</Notice>}
      {copied === false && <Notice tone="warn">It’s selected: copy it with your keyboard.</Notice>}
    </Dialog>
  );
}
