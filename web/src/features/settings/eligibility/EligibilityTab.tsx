import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { termsQuery } from '@/domain/competition/terms';
import { termsChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useForm } from '@/shared/form/useForm';
import { Choices } from '@/shared/ui/Choices';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import { Switch } from '@/shared/ui/Switch';
import { Group, Pair } from '../form/Group';
import { SettingsForm } from '../form/SettingsForm';
import styles from '../settings.module.css';
import { Ranks } from './Ranks';

type Rules = Schemas['Rules'];

const SPANS = [
  'The same level in all',
  'One step, as Bronze to Silver',
  'Two steps, as Bronze to Gold',
  'Three steps, as Bronze to Novice',
  'Four steps, as Bronze to Pre-Champ',
  'Five steps, as Bronze to Championship',
];

const numberOrNull = (text: string) => (text === '' ? null : Number(text));

export function EligibilityTab() {
  const terms = useQuery(termsQuery);
  return terms.data ? <RulesForm saved={terms.data.eligibility} /> : <Awaiting query={terms} />;
}

function RulesForm({ saved }: { saved: Rules }) {
  const form = useForm({
    draft: 'eligibility',
    saved,
    save: ({ values, was }) =>
      unwrap(api.PUT('/api/v1/terms/eligibility', { body: { ...values, was } })),
    refresh: termsChanged,
  });
  const { values, set } = form;
  return (
    <SettingsForm form={form}>
      <p className={styles.note}>
        A rule warns the dancer as they enter, and never stops them. You see{' '}
        <Link to="/admin/competitors?tab=flags">every flag in one list</Link>, and can waive it.
      </p>

      <Group title="A dancer’s own level" help="They give one for each style when they register.">
        <Switch
          name="Flag dancing below it"
          help="Such as a Silver dancer in Bronze. Syllabus and Open events are never flagged."
          on={values.aboveLevel}
          onChange={(aboveLevel) => set({ aboveLevel })}
        />
        <Switch
          name="Check rookie/vet couples"
          help="An event with rookie and vet in its name needs one Newcomer or Bronze dancer, and one of Silver or above."
          on={values.rookieVet}
          onChange={(rookieVet) => set({ rookieVet })}
        />
        <Switch
          name="The other role may be danced lower"
          help="Someone who both leads and follows is judged by their higher role alone."
          on={values.oppositeRoleLower}
          onChange={(oppositeRoleLower) => set({ oppositeRoleLower })}
        />
      </Group>

      <Group title="Proficiency points" help="YCN points, from the dancer’s own record.">
        <Switch
          name="Flag dancers who have pointed out"
          help="Seven points in a dance at that level, from earlier competitions or self-declared. Only dancers whose entries are on a record can be checked."
          on={values.pointedOut ?? true}
          onChange={(pointedOut) => set({ pointedOut })}
        />
      </Group>

      <Group title="Levels in one style" help="How many levels one dancer may enter, say in Latin.">
        <Choices<Rules['levelsPerStyle']>
          label="Levels in one style"
          value={values.levelsPerStyle}
          onChange={(levelsPerStyle) => set({ levelsPerStyle })}
          options={[
            { value: 'any', name: 'Any number', help: 'Nobody is flagged.' },
            { value: 'one', name: 'One level', help: 'Bronze or Silver, but not both.' },
            {
              value: 'twoConsecutive',
              name: 'Two consecutive levels',
              help: 'Bronze and Silver, but not Bronze and Gold.',
            },
          ]}
        />
      </Group>

      <Group title="Across styles" help="Limits on all of a dancer’s entries together.">
        <Pair>
          <SelectField
            label="From lowest level to highest"
            value={values.levelSpan ?? ''}
            onChange={({ target }) => set({ levelSpan: numberOrNull(target.value) })}
          >
            <option value="">No limit</option>
            {SPANS.map((name, steps) => (
              <option key={name} value={steps}>
                {name}
              </option>
            ))}
          </SelectField>
          <TextField
            label="Most entries"
            placeholder="No limit"
            type="number"
            min={1}
            max={999}
            error={form.error('maxEntries')}
            value={values.maxEntries ?? ''}
            onChange={({ target }) => set({ maxEntries: numberOrNull(target.value) })}
          />
        </Pair>
      </Group>

      <Ranks ranks={values.ranks} onChange={(ranks) => set({ ranks })} />
    </SettingsForm>
  );
}
