import type { ComponentProps } from 'react';
import { useMoney } from '@/domain/money/money';
import { classes } from '@/shared/ui/classes';
import { TextField } from '@/shared/ui/Field';
import styles from './AmountField.module.css';

type Props = Omit<ComponentProps<typeof TextField>, 'onChange'> & {
  percent?: boolean;
  onChange: (text: string) => void;
};

/** A sum of money, or a percentage, with its unit shown inside the box. */
export function AmountField({ percent, className, onChange, ...field }: Props) {
  const currency = useMoney()(0).replace(/[\d.\s]/g, '');
  return (
    <div className={classes(styles.amount, !field.hideLabel && styles.labelled, className)}>
      <TextField
        inputMode="decimal"
        autoComplete="off"
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
        {...field}
      />
      <span className={percent ? styles.after : styles.before} aria-hidden>
        {percent ? '%' : currency}
      </span>
    </div>
  );
}
