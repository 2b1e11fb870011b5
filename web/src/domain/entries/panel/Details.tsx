import { useState } from 'react';
import { spell } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Tick } from '../form/Choice';
import { DETAILS_FIELDS, DetailsFields } from '../form/DetailsFields';
import type { DetailsDraft } from '../form/draft';
import { FormSection } from '../FormSection';
import { fullName, STYLE_LEVELS } from '../words';
import { type Panel, pathOf, useWrite } from './panel';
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

function draftOf(person: Schemas['Person']): DetailsDraft {
  const { firstName, lastName, pronunciation, levels, email, school, category } = person;
  return {
    ...{ firstName, lastName, pronunciation, levels },
    email: email ?? '',
    school: school ?? '',
    category: category ?? '',
  };
}

/** Only what was changed: the rest may not be this viewer's to set, or may have moved on. */
function patchOf(before: DetailsDraft, after: DetailsDraft): Schemas['PersonPatch'] {
  const changed = <Field extends keyof DetailsDraft>(field: Field) =>
    after[field] === before[field] ? undefined : after[field];
  const orCleared = (text: string | undefined) => (text?.trim() === '' ? null : text);
  return {
    firstName: changed('firstName'),
    lastName: changed('lastName'),
    pronunciation: changed('pronunciation'),
    levels: changed('levels'),
    email: orCleared(changed('email')),
    school: orCleared(changed('school')),
    category: changed('category'),
  };
}

function EditDetails({ file, terms, viewer, report, onClose }: Panel & { onClose: () => void }) {
  const { person } = file;
  const [before] = useState(() => draftOf(person));
  const [details, setDetails] = useState(before);
  const [waiverAccepted, setWaiverAccepted] = useState<boolean>();
  const save = useWrite(
    () =>
      unwrap(
        api.PATCH('/api/v1/people/{personId}', {
          params: pathOf(file),
          body: { ...patchOf(before, details), waiverAccepted },
        }),
      ),
    {
      onSuccess: () => {
        onClose();
        report({ message: 'The details are saved.' });
      },
    },
  );
  const setsEmail = viewer === 'admin' || (viewer === 'captain' && !before.email);
  const errors = fieldErrors(save.error);
  return (
    <FormDialog
      title="Edit details"
      submitLabel="Save"
      busy={save.isPending}
      refusal={formError(save.error, DETAILS_FIELDS)}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <DetailsFields
        terms={terms}
        value={details}
        namesOptional={fullName(before) === ''}
        fixedSchool={viewer === 'captain'}
        email={setsEmail ? { hint: 'Whoever has it can change these entries.' } : undefined}
        errorOf={(field) => errors[field]}
        onChange={setDetails}
      />
      {terms.waiver && viewer !== 'self' && (
        <Tick
          checked={waiverAccepted ?? person.waiverAcceptedAt !== null}
          onChange={(event) => setWaiverAccepted(event.target.checked)}
        >
          They have accepted the waiver
        </Tick>
      )}
    </FormDialog>
  );
}
