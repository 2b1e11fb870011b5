import { useEffect, useRef } from 'react';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { matcher } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { fullName } from '../words';
import styles from './controls.module.css';
import { DetailsFields } from './DetailsFields';
import { type DetailsDraft, NO_DETAILS, NO_PARTNER, type PartnerDraft, splitName } from './draft';
import { describeMatch, type Match } from './matches';
import { useCandidates } from './useCandidates';

const SHOWN = 5;

interface Props {
  terms: Schemas['Terms'];
  value: PartnerDraft;
  /** The dancer, who cannot be their own partner, and whose school a new partner starts with. */
  dancer: { id?: string; school: string | null };
  /** People on the list who have a new partner's name. */
  matches: Match[];
  /** This field's name in the server's errors. */
  name: string;
  errorOf: (field: string) => string | undefined;
  onChange: (partner: PartnerDraft) => void;
}

/** Starts with a search, since few dancers know whether their partner has entered yet. */
export function PartnerField(props: Props) {
  const { terms, value, name, errorOf, onChange } = props;
  const root = useRef<HTMLDivElement>(null);
  const shownKind = useRef(value.kind);

  // Choosing replaces the control that had the focus.
  useEffect(() => {
    if (shownKind.current === value.kind) return;
    shownKind.current = value.kind;
    const inputs = [...(root.current?.querySelectorAll('input') ?? [])];
    (inputs.find((input) => !input.value) ?? root.current?.querySelector('button'))?.focus();
  }, [value.kind]);

  return (
    <div ref={root} role="group" aria-label="Partner" className={styles.stack}>
      {value.kind === 'sought' ? (
        <Search {...props} query={value.query} />
      ) : (
        <div className={styles.chosen}>
          <Chosen partner={value} />
          <Button size="small" aria-label="Change the partner" onClick={() => onChange(NO_PARTNER)}>
            Change
          </Button>
        </div>
      )}
      {value.kind === 'new' && !value.isNamesake && props.matches.length > 0 && (
        <Namesakes {...props} typed={value.dancer} />
      )}
      {value.kind === 'new' && (
        <DetailsFields
          terms={terms}
          value={value.dancer}
          brief
          email={{ hint: 'Optional, but without it we can’t email them.' }}
          errorOf={(field) => errorOf(`${name}.dancer.${field}`)}
          onChange={(dancer) => {
            const isNamesake = value.isNamesake && fullName(dancer) === fullName(value.dancer);
            onChange({ kind: 'new', dancer, isNamesake });
          }}
        />
      )}
    </div>
  );
}

function Namesakes({ matches, name, errorOf, onChange, typed }: Props & { typed: DetailsDraft }) {
  const error = errorOf(name);
  const question = `Is ${fullName(typed)} on the list already?`;
  return (
    <div
      role="group"
      aria-label={question}
      className={styles.question}
      tabIndex={error ? -1 : undefined}
      aria-invalid={error ? true : undefined}
    >
      <p role="status">{question}</p>
      <ul className={styles.matches}>
        {matches.map((match) => {
          const dancer = { id: match.personId, name: match.name, school: match.school };
          return (
            <li key={dancer.id}>
              <button type="button" onClick={() => onChange({ kind: 'known', dancer })}>
                Yes, this is {match.name} <small>{describeMatch(match)}</small>
              </button>
            </li>
          );
        })}
      </ul>
      <Button onClick={() => onChange({ kind: 'new', dancer: typed, isNamesake: true })}>
        No, someone else
      </Button>
      {error && <p className={styles.error}>{error}</p>}
    </div>
  );
}

function Chosen({ partner }: { partner: PartnerDraft }) {
  const [title, note] =
    partner.kind === 'known'
      ? [`With ${partner.dancer.name}`, partner.dancer.school]
      : partner.kind === 'new'
        ? ['With someone new', 'This enters them too.']
        : ['Partner TBA', 'Listed as looking for a partner.'];
  return (
    <p>
      {title} <small>{note}</small>
    </p>
  );
}

function Search({ query, dancer, name, errorOf, onChange }: Props & { query: string }) {
  const { candidates, error } = useCandidates();
  const searching = query.trim().length > 1;
  const matches = matcher(query);
  const found = (searching ? (candidates ?? []) : []).filter(
    (candidate) => candidate.dancer.id !== dancer.id && matches(candidate.folded),
  );

  function outcome(): string {
    if (!searching) return 'Type to search those who have entered.';
    if (!candidates) return error ? messageOf(error) : 'Searching…';
    if (found.length === 0) return 'Nobody of that name has entered yet.';
    return found.length > SHOWN ? `${found.length} found. Type more to narrow it.` : 'Choose one:';
  }

  function addNew() {
    const details = { ...NO_DETAILS, ...splitName(query), school: dancer.school ?? '' };
    onChange({ kind: 'new', dancer: details });
  }

  return (
    <div className={styles.search}>
      <TextField
        label="Partner’s name"
        type="search"
        autoComplete="off"
        value={query}
        error={errorOf(name)}
        onChange={(event) => onChange({ kind: 'sought', query: event.target.value })}
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.preventDefault();
        }}
      />
      <p role="status" className={styles.hint}>
        {outcome()}
      </p>
      {found.length > 0 && (
        <ul className={styles.matches}>
          {found.slice(0, SHOWN).map(({ dancer: match }) => (
            <li key={match.id}>
              <button type="button" onClick={() => onChange({ kind: 'known', dancer: match })}>
                {match.name} <small>{match.school ?? 'No school'}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.options}>
        <Button onClick={addNew}>Add as new</Button>
        <Button onClick={() => onChange({ kind: 'tba' })}>None yet (TBA)</Button>
      </div>
    </div>
  );
}
