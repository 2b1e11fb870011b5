import type { ComponentProps } from 'react';
import { Notice } from '@/shared/ui/States';
import { PasswordField } from './PasswordField';

type Props = Pick<ComponentProps<typeof PasswordField>, 'value' | 'error' | 'onChange'>;

/** For a mailed link that would remove a password, which was set before the address was verified. */
export function KeepPassword(field: Props) {
  return (
    <>
      <Notice tone="warn">
        This account’s password was set before its address was verified. If you know it, type it to
        keep it. Otherwise the password is removed, and every other device is signed out.
      </Notice>
      <PasswordField label="Current password (optional)" required={false} {...field} />
    </>
  );
}
