import { useState } from 'react';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { AccountDialog } from './AccountDialog';
import { Setting } from './Setting';

export function Password({ account }: { account: Schemas['AccountDetails'] }) {
  const [open, setOpen] = useState(false);
  const [changed, setChanged] = useState(false);
  const verb = account.hasPassword ? 'Change' : 'Set';

  return (
    <Setting
      name="Password"
      state={account.hasPassword ? 'Set' : 'None. You can always sign in by a mailed link.'}
      news={changed && !open && 'Your password is saved, and your other devices are signed out.'}
      actions={
        <Button size="small" onClick={() => setOpen(true)}>
          {verb}
          <span className="visually-hidden"> password</span>
        </Button>
      }
    >
      {open && (
        <AccountDialog
          title={`${verb} your password`}
          saved={{ password: '' }}
          save={(body) =>
            unwrap(api.PUT('/api/v1/account/password', { body })).then(() => setChanged(true))
          }
          onClose={() => setOpen(false)}
        >
          {(form) => (
            <>
              <p>Your other devices will be signed out.</p>
              <input type="email" autoComplete="username" value={account.email} readOnly hidden />
              <PasswordField label="New password" isNew {...form.field('password')} />
            </>
          )}
        </AccountDialog>
      )}
    </Setting>
  );
}
