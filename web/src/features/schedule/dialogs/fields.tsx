import { type ComponentProps, useMemo } from 'react';
import { zoneName } from '@/shared/time/clock';
import { SelectField, TextField } from '@/shared/ui/Field';
import { useBoard } from '../plan/board';
import { dayName } from '../plan/days';
import type { Row } from '../plan/rows';

/** A whole number as typed; undefined for anything else. Its limits are the server's to judge. */
export const whole = (text: string) => (/^\d{1,6}$/.test(text.trim()) ? Number(text) : undefined);

interface Controlled {
  value: string;
  onChange: (value: string) => void;
}

type InputProps = Controlled & Omit<ComponentProps<typeof TextField>, keyof Controlled>;

export function NumberField({ onChange, ...field }: InputProps) {
  const mistyped = field.value !== '' && whole(field.value) === undefined;
  return (
    <TextField
      type="number"
      min={0}
      error={mistyped ? 'Give a whole number, such as 12.' : undefined}
      onChange={({ target }) => onChange(target.value)}
      onFocus={({ target }) => target.select()}
      {...field}
    />
  );
}

export function TimeField({ onChange, ...field }: InputProps) {
  const { timeZone } = useBoard().competition;
  return (
    <TextField
      type="datetime-local"
      max="2200-12-31T23:59"
      hint={`By the clock at the venue (${zoneName(timeZone)}).`}
      onChange={({ target }) => onChange(target.value)}
      {...field}
    />
  );
}

/** `none` names the choice of no floor in particular. With one floor there is nothing to ask. */
export function FloorField({ value, onChange, none }: Controlled & { none: string }) {
  const { floors } = useBoard().schedule;
  if (floors.length < 2) return null;
  return (
    <SelectField label="Floor" value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{none}</option>
      {floors.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

/** A place in the running order: the id of what follows it, or '' for the end. */
export function PlaceField({ value, onChange, without }: Controlled & { without?: Row[] }) {
  const { rows } = useBoard();
  const options = useMemo(() => {
    const others = rows.filter(({ id }) => !without?.some((row) => row.id === id));
    return [...new Set(others.map(({ day }) => day))].map((day) => (
      <optgroup key={day} label={day && dayName(day)}>
        {others
          .filter((row) => row.day === day)
          .map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
      </optgroup>
    ));
  }, [rows, without]);
  return (
    <SelectField label="Put before" value={value} onChange={({ target }) => onChange(target.value)}>
      {options}
      <option value="">Nothing: at the end</option>
    </SelectField>
  );
}
