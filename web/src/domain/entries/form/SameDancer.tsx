import { useId } from 'react';
import styles from './controls.module.css';
import { describeMatch, type Match, SOMEONE_ELSE } from './matches';

interface Props {
  /** As it was typed on the form. */
  name: string;
  matches: Match[];
  /** The form is its sender's own, so its spelling replaces the list's. */
  own: boolean;
  answer: string | undefined;
  error?: string;
  onAnswer: (answer: string) => void;
}

/** Asks whether a form's dancer is someone on the list. Nothing is chosen beforehand. */
export function SameDancer({ name, matches, own, answer, error, onAnswer }: Props) {
  const id = useId();
  if (matches.length === 0) return null;
  const options = [
    ...matches.map((match) => ({
      value: match.personId,
      label: `Yes, this is ${match.name}`,
      help: [describeMatch(match), own && match.name !== name && `Changes their name to ${name}.`],
    })),
    { value: SOMEONE_ELSE, label: 'No, someone else', help: ['Adds another dancer.'] },
  ];
  return (
    <div
      role="radiogroup"
      className={styles.question}
      tabIndex={error ? -1 : undefined}
      aria-labelledby={`${id}-question`}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && `${id}-error`}
    >
      <p id={`${id}-question`}>Is {name} on the list already?</p>
      {options.map(({ value, label, help }) => (
        <label key={value} className={styles.chip}>
          <input
            type="radio"
            name={id}
            checked={value === answer}
            onChange={() => onAnswer(value)}
          />
          <span>
            {label} {help.map((line) => line && <small key={line}>{line}</small>)}
          </span>
        </label>
      ))}
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}
