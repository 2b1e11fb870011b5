import { useId } from 'react';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import styles from './sheets.module.css';
import { rowList } from './words';

type Answers = Record<string, string>;

interface Props {
  questions: Schemas['Question'][];
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

/** On a phone the questions arrive below the pasted cells, behind the bar that saves. */
const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'center' });

/** What the sheet leaves open. No choice is made for the reader. */
export function Questions({ questions, answers, onAnswer }: Props) {
  const group = useId();
  return questions.map(({ id, text, rows, choices, answer }, index) => (
    <fieldset
      key={id}
      ref={index === 0 ? reveal : undefined}
      className={classes(styles.question, answer === null && styles.open)}
    >
      <legend>
        <span className="eyebrow">{rowList(rows)}</span> {text}
      </legend>
      {choices.map((choice) => (
        <label key={choice.id} className={styles.choice}>
          <input
            type="radio"
            name={`${group} ${id}`}
            checked={(answers[id] ?? answer) === choice.id}
            onChange={() => onAnswer({ ...answers, [id]: choice.id })}
          />
          {choice.label}
        </label>
      ))}
    </fieldset>
  ));
}
