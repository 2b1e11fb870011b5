import { useState } from 'react';
import { useCorrectableForm } from '@/domain/entries/correction';
import { isAnonymous } from '@/domain/entries/words';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import { Form } from '@/shared/form/Form';
import { matcher } from '@/shared/text/search';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { pathOf, type Person, type RosterRow } from '../api';
import common from '../competitors.module.css';
import { nameOf, searchText } from '../words';

const MOST_OFFERED = 6;

interface Props {
  /** The dancer who is merged away. */
  person: Person;
  /** The dancer who stays. Without one, give a `roster` to choose from. */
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
  const [alikePartners, setAlikePartners] = useState<string[]>([]);
  const { form, correction } = useCorrectableForm({
    saved: { intoPersonId: into?.id ?? '', withPartners: false },
    save: ({ values }, reason) =>
      unwrap(
        api.POST('/api/v1/people/{personId}/merge', {
          params: pathOf(person),
          body: { ...values, reason },
        }),
      ).catch((error: unknown) => {
        if (error instanceof Problem && error.code === 'already_entered') {
          setAlikePartners(error.affected);
        }
        throw error;
      }),
    onDone: (file) => {
      onClose();
      onDone(`Merged ${nameOf(person)} into ${nameOf(file.person)}.`, file.person.id);
    },
  });
  if (correction) return correction;

  const matches = matcher(query);
  const found = (query.trim() && roster ? roster : [])
    .map((row) => row.person)
    .filter((other) => other.id !== person.id && !isAnonymous(other) && matches(searchText(other)));
  function choose(intoPersonId: string): void {
    setAlikePartners([]);
    form.set({ intoPersonId, withPartners: false });
  }
  const kept = into ?? found.find(({ id }) => id === form.values.intoPersonId);

  return (
    <Dialog title={`Merge ${nameOf(person)}`} onClose={onClose}>
      <Form form={form} submitLabel="Merge" ready={kept !== undefined}>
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
              choose('');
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
                  onChange={() => choose(other.id)}
                />
                {describe(other)}
              </label>
            ))}
            {found.length > MOST_OFFERED && (
              <p className={common.note}>
                And {found.length - MOST_OFFERED} more. Type more to narrow it.
              </p>
            )}
          </div>
        )}
        {kept && (
          <p>
            <strong>{describe(kept)}</strong> stays, and takes over the entries of{' '}
            {describe(person)}, with one number and one fee. Whoever could change either one’s
            entries still can. Nobody is emailed, and a merge can’t be undone.
          </p>
        )}
        {alikePartners.length > 0 && (
          <label className={common.check}>
            <input
              type="checkbox"
              checked={form.values.withPartners}
              onChange={({ target }) => form.set({ withPartners: target.checked })}
            />
            {alikePartners.map((pair) => `${pair} are one person. `)}Merge them too.
          </label>
        )}
      </Form>
    </Dialog>
  );
}
