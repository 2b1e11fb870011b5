import { useId } from 'react';
import styles from './Choices.module.css';

interface Props<T> {
  label: string;
  value: T;
  options: { value: T; name: string; help: string }[];
  onChange: (value: T) => void;
}

/** Radio buttons, each with a line of help under its name. */
export function Choices<T>({ label, value, options, onChange }: Props<T>) {
  const id = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.choices}>
      {options.map((option, index) => (
        <label key={option.name}>
          <input
            type="radio"
            name={id}
            checked={option.value === value}
            aria-labelledby={`${id}-${index}`}
            aria-describedby={`${id}-${index}-help`}
            onChange={() => onChange(option.value)}
          />
          <strong id={`${id}-${index}`}>{option.name}</strong>
          <span id={`${id}-${index}-help`}>{option.help}</span>
        </label>
      ))}
    </div>
  );
}
