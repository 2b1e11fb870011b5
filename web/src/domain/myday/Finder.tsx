import { useMemo, useState } from 'react';
import type { Partnership } from '@/domain/competition/couples';
import type { Followed } from '@/domain/competition/following';
import { TextField } from '@/shared/ui/Field';
import { candidatesOf, search } from './candidates';
import styles from './MyDay.module.css';

const SHOWN = 6;

interface Props {
  couples: Partnership[];
  label: string;
  autoFocus: boolean;
  onChoose: (who: Followed) => void;
}

/** Asks whose day to follow. */
export function Finder({ couples, label, autoFocus, onChoose }: Props) {
  const [query, setQuery] = useState('');
  const candidates = useMemo(() => candidatesOf(couples), [couples]);
  const found = search(candidates, query);
  return (
    <form
      role="search"
      aria-label="Dancers"
      className={styles.finder}
      onSubmit={(event) => {
        event.preventDefault();
        if (found[0]) onChoose(found[0].who);
      }}
    >
      <TextField
        label={label}
        hint={
          query
            ? undefined
            : 'See who was recalled and when they dance: you, or a whole school. This device remembers.'
        }
        type="search"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        autoFocus={autoFocus}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <ul className={styles.candidates}>
        {found.slice(0, SHOWN).map(({ key, who, numbers, name, detail }) => (
          <li key={key}>
            <button type="button" onClick={() => onChoose(who)}>
              <span>
                {name} <small>{detail}</small>
              </span>{' '}
              <b>{numbers.join(', ')}</b>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className={styles.note}>
        {query.trim() && found.length === 0 && `Nobody entered matches “${query.trim()}”.`}
        {found.length > SHOWN && `${found.length - SHOWN} more: keep typing.`}
      </p>
    </form>
  );
}
