import { useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { TextField } from '@/shared/ui/Field';
import styles from './signIn.module.css';

interface Props {
  onDone: (session: Schemas['Session']) => unknown;
  onCancel: () => void;
}

export function SecondFactorForm({ onDone, onCancel }: Props) {
  const [recovering, setRecovering] = useState(false);
  const form = useForm({
    saved: { code: '' },
    save: ({ values }) =>
      unwrap(
        api.POST('/api/v1/session/second-factor', { body: { code: values.code.trim() } }),
      ).then(onDone),
  });
  const swap = () => {
    setRecovering(!recovering);
    form.set({ code: '' });
  };

  return (
    <>
      <Form form={form} submitLabel="Verify" wide>
        <TextField
          key={String(recovering)}
          className={styles.code}
          label={recovering ? 'Recovery code' : 'Six-digit code'}
          hint={
            recovering
              ? 'One of the codes you saved when you set up the app. Each works once.'
              : 'From your authenticator app.'
          }
          inputMode={recovering ? 'text' : 'numeric'}
          autoComplete="one-time-code"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          required
          {...form.field('code')}
        />
      </Form>
      <div className={styles.links}>
        <button type="button" className={styles.textButton} onClick={swap}>
          {recovering ? 'Use the app' : 'Use a recovery code'}
        </button>
        <button type="button" className={styles.textButton} onClick={onCancel}>
          Cancel
        </button>
      </div>
    </>
  );
}
