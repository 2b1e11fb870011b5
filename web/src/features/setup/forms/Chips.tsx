import { type ReactNode, useId, useState } from 'react';
import { spell } from '@/domain/competition/words';
import { fold } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import styles from './forms.module.css';

interface ManyProps {
  legend: string;
  /** What the host may add one of: 'level' or 'dance'. */
  noun: string;
  options: string[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
  /** Choosing one lets go of the last. */
  single?: boolean;
  /** Keeps, and shows, the order in which they were chosen. */
  ordered?: boolean;
  disabled?: boolean;
  note?: ReactNode;
  error?: string;
}

const keyOf = (text: string) => fold(text).replace(/\s/g, '');

/** A choice among the catalogue's levels or dances, or of one of the host's own. */
export function OwnChips(props: ManyProps) {
  const { legend, noun, options, chosen, onChange, single, ordered, disabled, note, error } = props;
  const id = useId();
  const [own, setOwn] = useState<string[]>([]);
  const [typed, setTyped] = useState<string>();
  const all = [...new Set([...options, ...own, ...chosen])];

  const choose = (name: string) => {
    const wanted = new Set(single ? [name] : [...chosen, name]);
    onChange([...new Set([...(ordered ? wanted : all), name])].filter((it) => wanted.has(it)));
  };
  const addTyped = () => {
    const text = typed?.trim();
    if (!text) return;
    const known = all.find((option) => keyOf(option) === keyOf(text));
    if (!known) setOwn([...own, text]);
    choose(known ?? text);
    setTyped('');
  };

  return (
    <fieldset className={styles.chips} disabled={disabled} aria-describedby={id}>
      <legend>
        {legend} {!single && <small aria-hidden>one or more</small>}
      </legend>
      {all.map((name) => (
        <label key={name}>
          <input
            type={single ? 'radio' : 'checkbox'}
            name={id}
            checked={chosen.includes(name)}
            onChange={({ target }) =>
              target.checked ? choose(name) : onChange(chosen.filter((other) => other !== name))
            }
          />
          {spell(name)}
          {ordered && chosen.length > 1 && chosen.includes(name) && (
            <small aria-hidden>{chosen.indexOf(name) + 1}</small>
          )}
        </label>
      ))}
      {typed === undefined ? (
        <button type="button" className={styles.own} onClick={() => setTyped('')}>
          + Own {noun}
        </button>
      ) : (
        <div className={styles.typing}>
          <TextField
            autoFocus
            hideLabel
            label={`Your own ${noun}`}
            placeholder={noun === 'level' ? 'Such as Intermediate' : 'Such as Hustle'}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              addTyped();
            }}
          />
          <Button onClick={addTyped}>Add {noun}</Button>
        </div>
      )}
      <div id={id} className={error ? styles.error : styles.note} role={error && 'alert'}>
        {error ?? note}
      </div>
    </fieldset>
  );
}

interface OneProps<T> {
  legend: string;
  options: [value: T, label: string][];
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
  note?: string;
}

export function RadioChips<T>({ legend, options, value, onChange, disabled, note }: OneProps<T>) {
  const id = useId();
  return (
    <fieldset className={styles.chips} disabled={disabled} aria-describedby={id}>
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={label}>
          <input
            type="radio"
            name={id}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {label}
        </label>
      ))}
      <p id={id} className={styles.note}>
        {note}
      </p>
    </fieldset>
  );
}
