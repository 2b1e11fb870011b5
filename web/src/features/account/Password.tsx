import { useState } from 'react';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { ChangeDialog } from './ChangeDialog';
import { Setting } from './Setting';
import { useChange } from './useChange';

export function Password({ account }: { account: Schemas['AccountDetails'] }) {
  const [password, setPassword] = useState<string>();
  const close = () => setPassword(undefined);
  const change = useChange(
    () => unwrap(api.PUT('/api/v1/account/password', { body: { password: password ?? '' } })),
    close,
  );
  const open = () => {
    change.reset();
    setPassword('');
  };
  const verb = account.hasPassword ? 'Change' : 'Set';

  return (
    <Setting
      name="Password"
      state={account.hasPassword ? 'Set' : 'None. You can always sign in by a mailed link.'}
      news={change.isSuccess && 'Your password is saved, and your other devices are signed out.'}
      actions={
        <Button size="small" onClick={open}>
          {verb}
          <span className="visually-hidden"> password</span>
        </Button>
      }
    >
      {password !== undefined && (
        <ChangeDialog
          title={`${verb} your password`}
          change={change}
          fields={['password']}
          submitLabel="Save"
          onClose={close}
        >
          <p>Your other devices will be signed out.</p>
          <input type="email" autoComplete="username" value={account.email} readOnly hidden />
          <PasswordField
            label="New password"
            fresh
            error={fieldErrors(change.error).password}
            value={password}
            onChange={setPassword}
          />
        </ChangeDialog>
      )}
    </Setting>
  );
}
