import { useState } from 'react';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { matcher } from '@/shared/text/search';
import { TextField } from '@/shared/ui/Field';
import { WriteDialog } from '@/shared/ui/WriteDialog';
import { about, type Person, type RosterRow } from '../api';
import common from '../competitors.module.css';
import { nameOf, searchText } from '../words';

const MOST_OFFERED = 6;

interface Props {
  /** The one who goes. */
  person: Person;
  /** The one kept, or else a `roster` to choose them from. */
  into?: Person;
  roster?: RosterRow[];
  onDone: (message: string, keptId: string) => void;
  onClose: () => void;
}

/** Enough to tell namesakes apart. */
function describe(person: Person): string {
  const marks = [person.school, person.number].filter((mark) => mark !== null);
  return marks.length > 0 ? `${nameOf(person)} (${marks.join(', ')})` : nameOf(person);
}

export function MergeDialog({ person, into, roster, onDone, onClose }: Props) {
  const [query, setQuery] = useState('');
  const [kept, setKept] = useState(into);
  const matches = matcher(query);
  const found = (query.trim() && roster ? roster : [])
    .map((row) => row.person)
    .filter((other) => other.id !== person.id && matches(searchText(other)));

  function merge() {
    const request = { params: about(person), body: { intoPersonId: kept?.id ?? '' } };
    return unwrap(api.POST('/api/v1/people/{personId}/merge', request));
  }

  return (
    <WriteDialog
      title={`Merge ${nameOf(person)}`}
      submitLabel="Merge"
      ready={kept !== undefined}
      write={merge}
      onSettled={registryChanged}
      onDone={(file) =>
        onDone(`Merged ${nameOf(person)} into ${nameOf(file.person)}.`, file.person.id)
      }
      onClose={onClose}
    >
      {roster && (
        <TextField
          label="They are the same person as"
          type="search"
          placeholder="Search by name, number or email"
          hint={query.trim() && found.length === 0 ? 'Nobody else matches.' : undefined}
          data-autofocus
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setKept(undefined);
          }}
        />
      )}
      {found.length > 0 && (
        <div role="radiogroup" aria-label="Dancer to keep">
          {found.slice(0, MOST_OFFERED).map((other) => (
            <label key={other.id} className={common.check}>
              <input
                type="radio"
                name="kept"
                checked={other.id === kept?.id}
                onChange={() => setKept(other)}
              />
              {describe(other)}
            </label>
          ))}
          {found.length > MOST_OFFERED && (
            <p className={common.note}>
              And {found.length - MOST_OFFERED} more. Type on to narrow it.
            </p>
          )}
        </div>
      )}
      {kept && (
        <p>
          <strong>{describe(kept)}</strong> stays, and takes over the entries of {describe(person)},
          with one number and one fee. A merge can’t be undone.
        </p>
      )}
    </WriteDialog>
  );
}
