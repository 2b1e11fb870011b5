import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { termsQuery } from '@/domain/competition/terms';
import { useCorrectableForm } from '@/domain/entries/correction';
import { toggled } from '@/domain/entries/form/Choice';
import { TIER_NAMES } from '@/domain/entries/words';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { BareForm } from '@/shared/form/Form';
import { Problems } from '@/shared/form/Problems';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Awaiting, Notice } from '@/shared/ui/States';
import { pathOf, type Person } from '../api';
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

const needsReprint = (error: unknown) =>
  error instanceof Problem && error.code === 'number_printed';

/** What only an admin sets. */
export function NumberAndBilling({ person }: { person: Person }) {
  const terms = useQuery(termsQuery);
  // The new number that the server has warned would need a reprint.
  const [warnedOf, setWarnedOf] = useState<string>();
  const [hasSaved, setHasSaved] = useState(false);
  const { form, correction } = useCorrectableForm({
    saved: valuesOf(person),
    save: ({ values, changes }, reason) => {
      const body = { ...patchOf(changes), reprint: values.number === warnedOf, reason };
      const saving = unwrap(
        api.PATCH('/api/v1/people/{personId}', { params: pathOf(person), body }),
      );
      return saving.catch((error: unknown) => {
        if (needsReprint(error)) setWarnedOf(values.number);
        throw error;
      });
    },
    onDone: () => {
      setWarnedOf(undefined);
      setHasSaved(true);
    },
  });
  if (!terms.data) return <Awaiting query={terms} />;

  const { schools, prices } = terms.data;
  const { number, discounts } = form.values;

  return (
    <Section title="Number and billing">
      <BareForm form={form} className={common.stack}>
        <TextField
          label="Number"
          hint={person.numberPrinted ? 'Already printed.' : 'Worn when they lead.'}

          inputMode="numeric"
          pattern="\s*\d*\s*"
          title="Digits only"
          {...form.field('number')}
        />
        <SelectField label="Price period" {...form.field('tier')}>
          {!person.tier && <option value="">Set by their first entry</option>}
          {Object.entries(TIER_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField label="Who pays" {...form.field('payer')}>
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
                  onChange={() => form.set({ discounts: toggled(discounts, id) })}
                />
                {name}
              </label>
            ))}
          </fieldset>
        )}
        {needsReprint(form.write.error) ? (
          <Notice tone="warn">{form.write.failure}</Notice>
        ) : (
          !correction && <Problems form={form} />
        )}
        {hasSaved && !form.dirty && <Notice tone="good">Saved.</Notice>}
        <Button type="submit" variant="primary" disabled={!form.dirty} busy={form.write.busy}>
          {number === warnedOf ? 'Save, and reprint the number' : 'Save'}
        </Button>
      </BareForm>
      {correction}
    </Section>
  );
}
