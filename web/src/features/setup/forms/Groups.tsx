import { useId } from 'react';
import { spell } from '@/domain/competition/words';
import { danceWords } from '../words';
import styles from './forms.module.css';

interface Props {
  dances: string[];
  numberOf: (dance: string) => number;
  onChange: (dance: string, number: number) => void;
}

/** Deals dances into numbered events. */
export function GroupPicker({ dances, numberOf, onChange }: Props) {
  const id = useId();
  const most = Math.max(dances.length, ...dances.map(numberOf));
  const numbers = Array.from({ length: most }, (_, index) => index + 1);
  return (
    <div className={styles.groups}>
      <p className={styles.note}>Dances with the same number make one event.</p>
      {dances.map((dance) => (
        <div key={dance} role="radiogroup" aria-label={spell(dance)} className={styles.chips}>
          <span>{spell(dance)}</span>
          {numbers.map((number) => (
            <label key={number}>
              <input
                type="radio"
                name={id + dance}
                aria-label={`Event ${number}`}
                checked={numberOf(dance) === number}
                onChange={() => onChange(dance, number)}
              />
              {number}
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}

export function GroupPreview({ title, groups }: { title: string; groups: string[][] }) {
  return (
    <div className={styles.preview} role="status">
      <p>{title}</p>
      {groups.length > 0 && (
        <ul className={styles.made}>
          {groups.map((dances) => (
            <li key={dances.join()}>{danceWords(dances)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
