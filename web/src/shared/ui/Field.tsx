import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './classes';
import styles from './Field.module.css';

interface Labelling {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string;
  className?: string;
}

function Labelled({
  label,
  hideLabel,
  hint,
  error,
  className,
  control,
}: Labelling & { control: (wiring: object) => ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {control({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...input
}: Labelling & ComponentProps<'input'>) {
  return (
    <Labelled
      {...{ label, hideLabel, hint, error, className }}
      control={(wiring) => <input {...wiring} {...input} />}
    />
  );
}

export function SelectField({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...select
}: Labelling & ComponentProps<'select'>) {
  return (
    <Labelled
      {...{ label, hideLabel, hint, error, className }}
      control={(wiring) => <select {...wiring} {...select} />}
    />
  );
}

export function TextAreaField({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...textarea
}: Labelling & ComponentProps<'textarea'>) {
  return (
    <Labelled
      {...{ label, hideLabel, hint, error, className }}
      control={(wiring) => <textarea rows={4} {...wiring} {...textarea} />}
    />
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
