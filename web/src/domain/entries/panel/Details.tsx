import { useState } from 'react';
import { spell } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import type { Changes } from '@/shared/form/edits';
import { Form } from '@/shared/form/Form';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { useCorrectableForm } from '../correction';
import { Tick } from '../form/Choice';
import { DetailsFields } from '../form/DetailsFields';
import type { DetailsDraft } from '../form/draft';
import { FormSection } from '../FormSection';
import { useNotify } from '../mail/useNotify';
import { WhoIsMailed } from '../mail/WhoIsMailed';
import { fullName, isAnonymous, STYLE_LEVELS } from '../words';
import { NEW_ADDRESS_MAIL, orCleared, type Panel, pathOf } from './panel';
import styles from './panel.module.css';

export function Details(panel: Panel) {
  const [editing, setEditing] = useState(false);
  const { person } = panel.file;
  const { prices, waiver } = panel.terms;
  const category = prices.categories.find(({ id }) => id === person.category);
  const levels = STYLE_LEVELS.flatMap(([style, key]) => {
    const level = person.levels[key];
    return level ? `${spell(level)} ${style}` : [];
  });
  const facts = {
    Name: fullName(person) || 'Not known yet',
    Pronounced: person.pronunciation,
    Number: person.number,
    Email: person.email,
    School: person.school ?? 'None',
    Category: prices.categories.length > 1 && (category ?? prices.categories[0])?.name,
    Levels: levels.join(', ') || 'Not given',
    Waiver: waiver && (person.waiverAcceptedAt ? 'Accepted' : 'Not accepted yet'),
  };
  return (
    <FormSection
      title="Details"
      action={
        panel.editable && (
          <Button size="small" onClick={() => setEditing(true)}>
            Edit details
          </Button>
        )
      }
    >
      <dl className={styles.facts}>
        {Object.entries(facts)
          .filter(([, fact]) => fact)
          .map(([label, fact]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
      </dl>
      {editing && <EditDetails {...panel} onClose={() => setEditing(false)} />}
    </FormSection>
  );
}

type Values = DetailsDraft & { waiverAccepted: boolean };

function valuesOf(person: Schemas['Person']): Values {
  const { firstName, lastName, pronunciation, levels, email, school, category } = person;
  return {
    ...{ firstName, lastName, pronunciation, levels },
    email: email ?? '',
    school: school ?? '',
    category: category ?? '',
    waiverAccepted: person.waiverAcceptedAt !== null,
  };
}

/** Only what was changed: the rest may not be this viewer's to set, or someone else may have set it. */
function patchOf(changes: Changes<Values>, { levels }: Values): Schemas['PersonPatch'] {
  return {
    ...changes,
    // The server replaces all four levels at once.
    levels: changes.levels && levels,
    email: orCleared(changes.email),
    school: orCleared(changes.school),
  };
}

/** Dancers change their own address on their account. */
const EMAIL_HINTS = {
  self: undefined,
  captain:
    'Whoever has it can change these entries. You can correct one that a captain or a partner wrote, until the dancer signs in.',
  admin: 'Whoever has it can change these entries.',
};

function EditDetails({ file, terms, viewer, report, onClose }: Panel & { onClose: () => void }) {
  const { person } = file;
  const notify = useNotify();
  const { form, correction } = useCorrectableForm({
    saved: valuesOf(person),
    save: ({ changes, values }, reason) =>
      unwrap(
        api.PATCH('/api/v1/people/{personId}', {
          params: { ...pathOf(file), query: notify.query },
          body: { ...patchOf(changes, values), reason },
        }),
      ),
    onDone: () => {
      onClose();
      report({ message: 'The details are saved.' });
    },
  });
  if (correction) return correction;

  const fixedName = isAnonymous(person);
  const hint = fixedName ? undefined : EMAIL_HINTS[viewer];
  return (
    <Dialog title="Edit details" onClose={onClose}>
      <Form form={form}>
        <DetailsFields
          terms={terms}
          value={form.values}
          namesOptional={fullName(person) === ''}
          fixedSchool={viewer === 'captain'}
          fixedName={fixedName}
          email={hint ? { hint } : undefined}
          errorOf={form.error}
          onChange={form.set}
        />
        {terms.waiver && viewer === 'admin' && (
          <Tick
            checked={form.values.waiverAccepted}
            onChange={({ target }) => form.set({ waiverAccepted: target.checked })}
          >
            They have accepted the waiver
          </Tick>
        )}
        {!['', person.email].includes(form.values.email.trim()) && (
          <WhoIsMailed notify={notify}>{NEW_ADDRESS_MAIL}</WhoIsMailed>
        )}
      </Form>
    </Dialog>
  );
}
