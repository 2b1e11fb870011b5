import type { ComponentProps } from 'react';
import { TextField } from '@/shared/ui/Field';
import styles from './naming.module.css';

interface Props extends Omit<ComponentProps<typeof TextField>, 'label' | 'onChange'> {
  onChange: (digits: string) => void;
}

export function NumberField({ onChange, ...props }: Props) {
  return (
    <TextField
      label="Number"
      className={styles.number}
      inputMode="numeric"
      autoComplete="off"
      maxLength={5}
      onChange={({ target }) => onChange(target.value.replace(/\D/g, ''))}
      {...props}
    />
  );
}
