import { useId } from 'react';
import styles from './Choices.module.css';

interface Props {
  name: string;
  help: string;
  on: boolean;
  busy?: boolean;
  onChange: (on: boolean) => void;
}

/** A checkbox with a line of help under its name. */
export function Switch({ name, help, on, busy, onChange }: Props) {
  const id = useId();
  return (
    <div className={styles.choices}>
      <label>
        <input
          type="checkbox"
          checked={on}
          aria-busy={busy}
          aria-labelledby={id}
          aria-describedby={`${id}-help`}
          onChange={({ target }) => onChange(target.checked)}
        />
        <strong id={id}>{name}</strong>
        <span id={`${id}-help`}>{help}</span>
      </label>
    </div>
  );
}
