import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { termsQuery } from '@/domain/competition/terms';
import { TIER_NAMES } from '@/domain/entries/words';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { Problem } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Awaiting, Notice } from '@/shared/ui/States';
import { about, type Person, useWrite } from '../api';
import common from '../competitors.module.css';

const SELF = 'self';

interface Values {
  number: string;
  tier: Schemas['Tier'] | '';
  /** A school's id, `SELF`, or '' for their own school. */
  payer: string;
  discounts: string[];
}

const valuesOf = (person: Person): Values => ({
  number: String(person.number ?? ''),
  tier: person.tier ?? '',
  payer: person.paysSelf ? SELF : (person.payerSchoolId ?? ''),
  discounts: person.discounts,
});

/** What was not edited is not sent, so it cannot undo someone else's change. */
function patchOf({ number, tier, payer, discounts }: Partial<Values>): Schemas['PersonPatch'] {
  return {
    ...(number !== undefined && { number: number.trim() ? Number(number) : null }),
    ...(tier && { tier }),
    ...(payer !== undefined && {
      paysSelf: payer === SELF,
      payerSchoolId: payer && payer !== SELF ? payer : null,
    }),
    discounts,
  };
}

/** What only an admin sets. */
export function NumberAndBilling({ person }: { person: Person }) {
  const terms = useQuery(termsQuery);
  const [edits, setEdits] = useState<Partial<Values>>();
  const saving = useWrite((reprint: boolean) => {
    const body = { ...patchOf(edits ?? {}), reprint };
    return unwrap(api.PATCH('/api/v1/people/{personId}', { params: about(person), body }));
  });
  if (!terms.data) return <Awaiting query={terms} />;

  const { schools, prices } = terms.data;
  const { number, tier, payer, discounts } = { ...valuesOf(person), ...edits };
  const printed = saving.error instanceof Problem && saving.error.code === 'number_printed';
  const refusal = formError(saving.error, ['number']);

  function edit(changes: Partial<Values>) {
    saving.reset();
    setEdits({ ...edits, ...changes });
  }

  return (
    <Section title="Number and billing">
      <form
        className={common.stack}
        onSubmit={(event) => {
          event.preventDefault();
          saving.mutate(printed, { onSuccess: () => setEdits(undefined) });
        }}
      >
        <TextField
          label="Number"
          hint={person.numberPrinted ? 'Already printed.' : 'Worn when they lead.'}
          error={fieldErrors(saving.error).number}
          inputMode="numeric"
          pattern="\s*\d*\s*"
          title="Digits only"
          value={number}
          onChange={({ target }) => edit({ number: target.value })}
        />
        <SelectField
          label="Price period"
          value={tier}
          onChange={({ target }) => edit({ tier: target.value as Values['tier'] })}
        >
          {!person.tier && <option value="">Set by their first entry</option>}
          {Object.entries(TIER_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField
          label="Who pays"
          value={payer}
          onChange={({ target }) => edit({ payer: target.value })}
        >
          <option value="">{person.school ? 'Their school' : 'They do, having no school'}</option>
          <option value={SELF}>The dancer</option>
          <optgroup label="Another school">
            {schools.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        </SelectField>
        {prices.discounts.length > 0 && (
          <fieldset>
            <legend>Discounts</legend>
            {prices.discounts.map(({ id, name }) => (
              <label key={id} className={common.check}>
                <input
                  type="checkbox"
                  checked={discounts.includes(id)}
                  onChange={({ target }) => {
                    const others = discounts.filter((given) => given !== id);
                    edit({ discounts: target.checked ? [...others, id] : others });
                  }}
                />
                {name}
              </label>
            ))}
          </fieldset>
        )}
        {refusal && <Notice tone={printed ? 'warn' : 'bad'}>{refusal}</Notice>}
        {saving.isSuccess && <Notice tone="good">Saved.</Notice>}
        <Button type="submit" variant="primary" disabled={!edits} busy={saving.isPending}>
          {printed ? 'Save, and reprint the number' : 'Save'}
        </Button>
      </form>
    </Section>
  );
}
