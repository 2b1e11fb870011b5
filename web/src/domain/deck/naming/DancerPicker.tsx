import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { useCouples } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { SchoolField } from '@/domain/entries/form/SchoolField';
import { fold, matcher } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { FieldRow, TextField } from '@/shared/ui/Field';
import type { DeckDancer, ListedCouple, Roster, TapDancer } from '../roster';
import { type Choice, newDancer, NOBODY } from './choice';
import styles from './naming.module.css';

/** Few enough to stay above a tablet's keyboard. */
const SHOWN = 3;
const LONGEST_NAME = 120;
const NAME_INPUT = { autoComplete: 'off', autoCapitalize: 'words', spellCheck: false } as const;

interface Props {
  role: 'lead' | 'follow';
  roster: Roster;
  /** The round's couples, whose dancers cannot be in it twice. */
  couples: ListedCouple[];
  /** The other dancer. Those who dance with them in other events are offered first. */
  partnerId: string | null | undefined;
  /** The number that the lead must wear, if the couple has one. */
  number?: number | null;
  focused: boolean;
  value: Choice;
  onChange: (choice: Choice) => void;
}

/** Finds a dancer by a few letters, or takes a new one's name and school. */
export function DancerPicker(props: Props) {
  const { role, roster, partnerId, value, onChange } = props;
  const label = role === 'lead' ? 'Lead' : 'Follow';
  if (value.kind === 'search') return <Search {...props} label={label} text={value.text} />;
  const change = (
    <Button variant="quiet" aria-label={`Change the ${role}`} onClick={() => onChange(NOBODY)}>
      Change
    </Button>
  );
  if (value.kind === 'known') {
    return (
      <Chosen label={label} dancer={roster.dancers.get(value.id)}>
        {change}
      </Chosen>
    );
  }
  return (
    <div role="group" aria-label={`New ${role}`} className={styles.picker}>
      <div className={styles.newHeading}>
        <b>New {role}</b>
        {change}
      </div>
      <NewDancer value={value} partner={roster.dancers.get(partnerId ?? '')} onChange={onChange} />
    </div>
  );
}

interface ChosenProps {
  label: string;
  dancer: DeckDancer | undefined;
  children?: ReactNode;
}

export function Chosen({ label, dancer, children }: ChosenProps) {
  return (
    <div className={styles.chosen}>
      <p>
        <small>{label}</small> <b>{dancer?.name}</b> <small>{dancer?.school}</small>
      </p>
      {children}
    </div>
  );
}

function Search(props: Props & { label: string; text: string }) {
  const { role, roster, couples, partnerId, number, focused, label, text, onChange } = props;
  const partnerships = useCouples().data?.couples;
  const dancers = useMemo(
    () => [...roster.dancers.values()].map((dancer) => ({ ...dancer, key: fold(dancer.name) })),
    [roster],
  );
  const usual = partnerships?.flatMap(({ lead, follow }) => {
    const [own, other] = role === 'lead' ? [lead, follow] : [follow, lead];
    return own && other && other.id === partnerId ? own.id : [];
  });
  const isUsual = ({ id }: DeckDancer) => usual?.includes(id) ?? false;

  function obstacleTo({ id, number: worn }: DeckDancer): string | undefined {
    if (id === partnerId) return 'In this couple already';
    const isIn = couples.some(({ leadId, followId }) => id === leadId || id === followId);
    if (isIn) return 'In this event already';
    return worn !== null && (number ?? worn) !== worn ? `Wears ${worn}` : undefined;
  }

  const typed = text.trim();
  const matches = matcher(text);
  const rank = (dancer: DeckDancer) => (obstacleTo(dancer) ? 2 : isUsual(dancer) ? 0 : 1);
  const found = dancers
    .filter((dancer) => (typed ? matches(dancer.key) : rank(dancer) === 0))
    .sort((a, b) => rank(a) - rank(b));

  return (
    <div className={styles.picker}>
      <TextField
        label={label}
        placeholder="Type a name"
        {...NAME_INPUT}
        maxLength={LONGEST_NAME}
        autoFocus={focused}
        data-autofocus={focused || undefined}
        value={text}
        onChange={({ target }) => onChange({ kind: 'search', text: target.value })}
      />
      <div role="group" aria-label={`Choices of ${role}`} className={styles.matches}>
        {found.slice(0, SHOWN).map((dancer) => (
          <Button
            key={dancer.id}
            disabled={obstacleTo(dancer) !== undefined}
            onClick={() => onChange({ kind: 'known', id: dancer.id })}
          >
            {dancer.name}{' '}
            <small>
              {obstacleTo(dancer) ??
                [dancer.school, isUsual(dancer) && 'partner in other events']
                  .filter(Boolean)
                  .join(' · ')}
            </small>
          </Button>
        ))}
        {found.length > SHOWN && <p>{found.length - SHOWN} more. Keep typing.</p>}
        {typed && (
          <Button onClick={() => onChange(newDancer(typed))}>
            {typed} <small>Add as a new dancer</small>
          </Button>
        )}
      </div>
    </div>
  );
}

interface NewProps {
  value: TapDancer & { kind: 'new' };
  partner: DeckDancer | undefined;
  onChange: (choice: Choice) => void;
}

function NewDancer({ value, partner, onChange }: NewProps) {
  const schools = useQuery(termsQuery).data?.schools ?? [];
  const field = (name: 'firstName' | 'lastName', label: string) => (
    <TextField
      label={label}
      {...NAME_INPUT}
      maxLength={LONGEST_NAME}
      value={value[name]}
      onChange={({ target }) => onChange({ ...value, [name]: target.value })}
    />
  );
  return (
    <>
      <FieldRow>
        {field('firstName', 'First name')}
        {field('lastName', 'Last name')}
      </FieldRow>
      <SchoolField
        schools={schools}
        value={value.school ?? ''}
        onChange={(school) => onChange({ ...value, school })}
      />
      {partner?.school && !value.school && (
        <div className={styles.matches}>
          <Button onClick={() => onChange({ ...value, school: partner.school })}>
            {partner.school} <small>Same as {partner.name}</small>
          </Button>
        </div>
      )}
    </>
  );
}
