import { useQuery } from '@tanstack/react-query';
import { type ChangeEventHandler, useState } from 'react';
import { TextField } from '@/shared/ui/Field';
import { signInOptionsQuery } from './queries';
import styles from './signIn.module.css';

interface Props {
  label: string;
  /** A password that is being chosen, so the rules for one are shown. */
  isNew?: boolean;
  required?: boolean;
  hint?: string;
  error?: string;
  value: string;
  onChange: ChangeEventHandler<HTMLInputElement>;
}

export function PasswordField({ isNew, required = true, hint, ...field }: Props) {
  const policy = useQuery(signInOptionsQuery).data?.passwordPolicy;
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField
        {...field}
        name="password"
        type={shown ? 'text' : 'password'}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        autoCapitalize="none"
        spellCheck={false}
        required={required}
        hint={isNew ? policy?.sentence : hint}
      />
      <button type="button" className={styles.textButton} onClick={() => setShown(!shown)}>
        {shown ? 'Hide' : 'Show'}
        <span className="visually-hidden"> password</span>
      </button>
    </div>
  );
}
