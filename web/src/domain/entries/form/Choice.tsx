import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './controls.module.css';

interface Props<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value | null;
  error?: string;
  onChange: (value: Value) => void;
}

/** One of a few, all in view and a thumb wide. */
export function Choice<Value extends string>(props: Props<Value>) {
  const { label, options, value, error, onChange } = props;
  const id = useId();
  return (
    <fieldset
      role="radiogroup"
      className={styles.group}
      tabIndex={error ? -1 : undefined}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && id}
    >
      <legend>{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={option.value} className={styles.chip}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {error && (
        <p id={id} className={styles.error}>
          {error}
        </p>
      )}
    </fieldset>
  );
}

export function Tick({ children, ...input }: { children: ReactNode } & ComponentProps<'input'>) {
  return (
    <label className={styles.chip}>
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

export function toggled(items: string[], item: string): string[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
