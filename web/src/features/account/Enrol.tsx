import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import shared from '@/domain/signIn/signIn.module.css';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { TextField } from '@/shared/ui/Field';
import styles from './account.module.css';
import { ChangeDialog } from './ChangeDialog';
import { useChange } from './useChange';

interface Props {
  secret: string;
  uri: string;
  onDone: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function Enrol({ secret, uri, onDone, onClose }: Props) {
  const [code, setCode] = useState('');
  const confirm = useChange(
    () =>
      unwrap(api.POST('/api/v1/account/second-factor/confirm', { body: { code: code.trim() } })),
    ({ recoveryCodes }) => onDone(recoveryCodes),
  );
  return (
    <ChangeDialog
      title="Set up an authenticator app"
      change={confirm}
      fields={['code']}
      submitLabel="Turn on"
      onClose={onClose}
    >
      <p>
        Scan this with the app, <a href={uri}>open it on this device</a>, or type the key.
      </p>
      {/* Dark on white with a full margin in either theme, which every scanner reads. */}
      <QRCodeSVG
        className={styles.qr}
        value={uri}
        size={200}
        marginSize={4}
        title="QR code for your authenticator app"
      />
      <code className={styles.secret}>{secret.replace(/(.{4})(?=.)/g, '$1 ')}</code>
      <TextField
        className={shared.code}
        label="Six-digit code"
        hint="The one that the app now shows."
        inputMode="numeric"
        autoComplete="one-time-code"
        required
        error={fieldErrors(confirm.error).code}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
    </ChangeDialog>
  );
}
