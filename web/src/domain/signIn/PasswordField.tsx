import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { TextField } from '@/shared/ui/Field';
import { signInOptionsQuery } from './queries';
import styles from './signIn.module.css';

interface Props {
  label: string;
  /** One that is being chosen, under which the policy is shown. */
  fresh?: boolean;
  hint?: string;
  error?: string;
  value: string;
  onChange: (password: string) => void;
}

export function PasswordField({ fresh, hint, onChange, ...field }: Props) {
  const policy = useQuery(signInOptionsQuery).data?.passwordPolicy;
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField
        {...field}
        name="password"
        type={shown ? 'text' : 'password'}
        autoComplete={fresh ? 'new-password' : 'current-password'}
        autoCapitalize="none"
        spellCheck={false}
        required
        hint={fresh ? policy?.sentence : hint}
        onChange={(event) => onChange(event.target.value)}
      />
      <button type="button" className={styles.textButton} onClick={() => setShown(!shown)}>
        {shown ? 'Hide' : 'Show'}
        <span className="visually-hidden"> password</span>
      </button>
    </div>
  );
}
