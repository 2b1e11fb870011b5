import { deadlineInWords } from '@/domain/dashboard/registration';
import { TextField } from '@/shared/ui/Field';
import { toDeadline } from '../form/deadlines';
import styles from './DeadlineField.module.css';
import type { RegistrationForm } from './useRegistrationForm';

interface Props {
  form: RegistrationForm;
  name: 'dateRegistrationEarly' | 'dateRegistrationOpen' | 'dateRegistrationClosed';
  label: string;
  /** What the deadline comes to, in words; `when` is null while there is none. */
  meaning: (when: string | null) => string;
}

export function DeadlineField({ form, name, label, meaning }: Props) {
  const [date = '', time = ''] = form.values[name].split('T');
  const deadline = toDeadline(form.values[name]);
  return (
    <div className={styles.deadline}>
      <TextField
        label={label}
        type="date"
        max="2200-12-31"
        value={date}
        hint={meaning(deadline && deadlineInWords(deadline))}
        error={form.error(name)}
        onChange={({ target }) => form.setValue(name, `${target.value}T${time}`)}
      />
      <TextField
        label="Time"
        aria-label={`${label}: time`}
        type="time"
        disabled={!date}
        value={time}
        onChange={({ target }) => form.setValue(name, `${date}T${target.value}`)}
      />
    </div>
  );
}
