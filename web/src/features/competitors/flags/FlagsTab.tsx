import { useState } from 'react';
import { Link } from 'react-router';
import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { matcher } from '@/shared/text/search';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextField } from '@/shared/ui/Field';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useOutcome } from '@/shared/ui/useOutcome';
import { pathOf, type Person, useRoster } from '../api';
import styles from '../competitors.module.css';
import { dancerAddress, nameOf, searchText } from '../words';

type Flagged = Schemas['Flag'] & { person: Person };

const RULE_NAMES: Record<Flagged['rule'], string> = {
  aboveLevel: 'Below their level',
  pointedOut: 'Pointed out',
  levelsPerStyle: 'Levels in one style',
  levelSpan: 'Levels across styles',
  tooManyEntries: 'Too many entries',
  rookieVet: 'Rookie/vet',
};

const RULES = '/admin/settings?tab=eligibility';

function setWaiver({ person, key }: Flagged, reason: string | null) {
  const request = { params: pathOf(person), body: { key, reason } };
  return unwrap(api.PUT('/api/v1/people/{personId}/waived-flags', request));
}

export function FlagsTab() {
  const query = useRoster();
  const [{ q, rule }, setFilters] = useFilters(['q', 'rule']);
  const outcome = useOutcome();
  const [waiving, setWaiving] = useState<Flagged>();
  const report = (flag: Flagged, verb: string) =>
    outcome.report({
      message: `${verb} ${nameOf(flag.person)}’s flag.`,
      undo: () => setWaiver(flag, flag.waivedBecause).then(entriesChanged),
    });
  const reopening = useWrite((flag: Flagged) => setWaiver(flag, null), {
    queue: 'flags',
    refresh: entriesChanged,
    onDone: (_, flag) => report(flag, 'Reopened'),
    onFail: outcome.fail,
  });
  if (!query.data) return <Awaiting query={query} />;

  const all = query.data.flatMap(({ person, flags }) => flags.map((flag) => ({ ...flag, person })));
  if (all.length === 0) {
    return (
      <Empty title="No flags" action={<ButtonLink to={RULES}>Choose the rules</ButtonLink>}>
        Nobody breaks an eligibility rule that you have switched on.
      </Empty>
    );
  }
  const matches = matcher(q);
  const found = all.filter(
    (flag) => (!rule || flag.rule === rule) && matches(searchText(flag.person)),
  );

  return (
    <>
      <SearchBar>
        <SearchField
          label="Search flagged dancers"
          placeholder="Search by name or school"
          value={q}
          onChange={(q) => setFilters({ q })}
        />
        <SelectField
          label="Rule"
          hideLabel
          value={rule}
          onChange={({ target }) => setFilters({ rule: target.value })}
        >
          <option value="">Every rule</option>
          {Object.entries(RULE_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <ButtonLink to={RULES}>Change the rules</ButtonLink>
      </SearchBar>
      {outcome.view}
      {found.length === 0 && <Empty title="No flag matches">Try fewer letters.</Empty>}
      <FlagList
        title="Open"
        lead="A flag stops nobody from dancing. Change the dancer’s entries, or waive it."
        verb="Waive"
        flags={found.filter(({ waivedBecause }) => waivedBecause === null)}
        onChoose={setWaiving}
      />
      <FlagList
        title="Waived"
        verb="Reopen"
        flags={found.filter(({ waivedBecause }) => waivedBecause !== null)}
        onChoose={reopening.run}
      />
      {waiving && (
        <WaiveDialog
          flag={waiving}
          onDone={() => report(waiving, 'Waived')}
          onClose={() => setWaiving(undefined)}
        />
      )}
    </>
  );
}

interface ListProps {
  title: string;
  lead?: string;
  verb: string;
  flags: Flagged[];
  onChoose: (flag: Flagged) => void;
}

function FlagList({ title, lead, verb, flags, onChoose }: ListProps) {
  if (flags.length === 0) return null;
  return (
    <Section title={title} lead={lead}>
      <ul className={styles.rows}>
        {flags.map((flag) => (
          <li key={flag.person.id + flag.key}>
            <div className={styles.subject}>
              <Link to={dancerAddress(flag.person)}>
                <strong>{nameOf(flag.person)}</strong>
              </Link>
              <p>{flag.person.school}</p>
            </div>
            <p className={styles.detail}>
              {flag.message}
              {flag.waivedBecause !== null && <small>Reason: {flag.waivedBecause}</small>}
            </p>
            <Button
              size="small"
              aria-label={`${verb} ${nameOf(flag.person)}’s flag`}
              onClick={() => onChoose(flag)}
            >
              {verb}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface WaiveProps {
  flag: Flagged;
  onDone: () => void;
  onClose: () => void;
}

function WaiveDialog({ flag, onDone, onClose }: WaiveProps) {
  const form = useForm({
    saved: { reason: '' },
    save: ({ values }) => setWaiver(flag, values.reason),
    refresh: entriesChanged,
    onDone: () => {
      onClose();
      onDone();
    },
  });
  return (
    <Dialog title={`Waive ${nameOf(flag.person)}’s flag`} onClose={onClose}>
      <Form form={form} submitLabel="Waive" ready={form.values.reason.trim() !== ''}>
        <p>{flag.message}</p>
        <TextField
          label="Reason"
          hint="It is kept with the flag, for whoever asks later."
          data-autofocus
          {...form.field('reason')}
        />
      </Form>
    </Dialog>
  );
}
