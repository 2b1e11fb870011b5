import { type KeyboardEvent, useId, useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';
import { TextField } from '@/shared/ui/Field';
import styles from './controls.module.css';

const SHOWN = 5;

interface Props {
  schools: Schemas['SchoolName'][];
  value: string;
  error?: string;
  onChange: (school: string) => void;
}

/** Whole names and aliases come first: 'MIT' is also inside 'Smith'. */
function suggest(schools: Schemas['SchoolName'][], typed: string) {
  const wanted = fold(typed).trim();
  if (!wanted || schools.some(({ name }) => name === typed)) return [];
  const matches = matcher(typed);
  const rank = ({ name, aliases }: Schemas['SchoolName']) => {
    const names = [name, ...aliases].map(fold);
    if (names.includes(wanted)) return 0;
    if (names.some((known) => known.startsWith(wanted))) return 1;
    return names.some(matches) ? 2 : Infinity;
  };
  return schools
    .map((school) => ({ school, rank: rank(school) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, SHOWN)
    .map(({ school }) => school);
}

/** Free text with suggestions. A datalist would not match aliases alike in every browser. */
export function SchoolField({ schools, value, error, onChange }: Props) {
  const id = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const suggestions = open ? suggest(schools, value) : [];

  function change(school: string, stayOpen: boolean) {
    onChange(school);
    setOpen(stayOpen);
    setActive(-1);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (suggestions.length === 0) return;
    if (event.key === 'ArrowDown') setActive((active + 1) % suggestions.length);
    else if (event.key === 'ArrowUp') setActive((active > 0 ? active : suggestions.length) - 1);
    else if (event.key === 'Enter') change(suggestions[active]?.name ?? value, false);
    else if (event.key === 'Escape') setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.combo}>
      <TextField
        label="School"
        placeholder="Leave empty if none"
        role="combobox"
        autoComplete="off"
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={id}
        aria-activedescendant={suggestions[active] && `${id}-${active}`}
        value={value}
        error={error}
        onChange={(event) => change(event.target.value, true)}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
      />
      <ul
        id={id}
        role="listbox"
        aria-label="Suggestions"
        className={styles.suggestions}
        hidden={suggestions.length === 0}
        // The field keeps the focus, or the list would close before the click lands.
        onMouseDown={(event) => event.preventDefault()}
      >
        {suggestions.map(({ name, aliases }, index) => (
          <li
            key={name}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => change(name, false)}
          >
            {name} <small>{aliases.slice(0, 2).join(', ')}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
