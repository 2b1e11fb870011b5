import { type ChangeEvent, useState } from 'react';
import { LevelFields } from '@/domain/entries/form/LevelFields';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { FieldRow, TextField } from '@/shared/ui/Field';
import { MutationForm } from '@/shared/ui/MutationForm';
import { Section } from '@/shared/ui/Page';
import { Notice } from '@/shared/ui/States';
import { type Profile, saveProfile, useWrite } from '../api';
import styles from '../record.module.css';

const TEXTS = ['firstName', 'lastName', 'school', 'pronunciation'] as const;

export function ProfileForm({ saved }: { saved: Profile }) {
  // Only the edits are held, so that saving cannot undo a change made elsewhere on the page.
  const [edits, setEdits] = useState<Partial<Profile>>({});
  const profile = { ...saved, ...edits };
  const saving = useWrite(
    () => saveProfile({ ...profile, school: profile.school?.trim() || null }),
    () => setEdits({}),
  );
  const edit = (changes: Partial<Profile>) => {
    setEdits({ ...edits, ...changes });
    if (!saving.isPending) saving.reset();
  };
  const text = (field: (typeof TEXTS)[number]) => ({
    value: profile[field] ?? '',
    error: fieldErrors(saving.error)[field],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => edit({ [field]: target.value }),
  });

  return (
    <Section title="About you">
      <p className={styles.note}>
        This fills in every registration form for you. Entries already made stay as they are.
      </p>
      <MutationForm mutation={saving} fields={TEXTS} submitLabel="Save profile">
        <div className={styles.pair}>
          <TextField label="First name" required autoComplete="given-name" {...text('firstName')} />
          <TextField label="Last name" required autoComplete="family-name" {...text('lastName')} />
        </div>
        <FieldRow>
          <TextField label="School" placeholder="Leave empty if none" {...text('school')} />
          <TextField
            label="Pronunciation"
            hint="For the MC, such as “shiv-AWN”."
            {...text('pronunciation')}
          />
        </FieldRow>
        <LevelFields value={profile.levels} onChange={(levels) => edit({ levels })} />
        {saving.isSuccess && <Notice tone="good">Saved.</Notice>}
      </MutationForm>
    </Section>
  );
}
