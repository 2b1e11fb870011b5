import { QRCodeSVG } from 'qrcode.react';
import shared from '@/domain/signIn/signIn.module.css';
import { api, unwrap } from '@/shared/api/client';
import { TextField } from '@/shared/ui/Field';
import styles from './account.module.css';
import { AccountDialog } from './AccountDialog';

interface Props {
  secret: string;
  uri: string;
  /** Called even if the dialog was closed meanwhile, since the codes are given only once. */
  onDone: (answer: { recoveryCodes: string[] }) => void;
  onClose: () => void;
}

export function AddAuthenticator({ secret, uri, onDone, onClose }: Props) {
  return (
    <AccountDialog
      title="Set up an authenticator app"
      submitLabel="Turn on"
      saved={{ code: '' }}
      save={({ code }) =>
        unwrap(
          api.POST('/api/v1/account/second-factor/confirm', { body: { code: code.trim() } }),
        ).then(onDone)
      }
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>
            {' '}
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
            {...form.field('code')}
          />
        </>
      )}
    </AccountDialog>
  );
}
