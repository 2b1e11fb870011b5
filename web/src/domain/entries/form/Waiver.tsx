import { Tick } from './Choice';
import styles from './form.module.css';

interface Props {
  text: string;
  label: string;
  accepted: boolean;
  required?: boolean;
  onChange: (accepted: boolean) => void;
}

export function Waiver({ text, label, accepted, required, onChange }: Props) {
  return (
    <>
      <div role="group" aria-label="The waiver’s words" tabIndex={0} className={styles.waiver}>
        {text}
      </div>
      <Tick
        checked={accepted}
        required={required}
        onChange={(event) => onChange(event.target.checked)}
      >
        {label}
      </Tick>
    </>
  );
}
