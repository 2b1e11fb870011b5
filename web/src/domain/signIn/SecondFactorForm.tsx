import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import styles from './signIn.module.css';

interface Props {
  onDone: (session: Schemas['Session']) => unknown;
  onCancel: () => void;
}

export function SecondFactorForm({ onDone, onCancel }: Props) {
  const [recovering, setRecovering] = useState(false);
  const [code, setCode] = useState('');
  const check = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/api/v1/session/second-factor', { body: { code: code.trim() } })),
    onSuccess: (session) => onDone(session),
  });
  const swap = () => {
    setRecovering(!recovering);
    setCode('');
    check.reset();
  };

  return (
    <>
      <MutationForm mutation={check} submitLabel="Verify">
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
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
      </MutationForm>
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
