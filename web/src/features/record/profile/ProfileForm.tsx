import { LevelFields } from '@/domain/entries/form/LevelFields';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { FieldRow, TextField } from '@/shared/ui/Field';
import { Section } from '@/shared/ui/Page';
import { Notice } from '@/shared/ui/States';
import { type Profile, recordChanged, saveProfile } from '../api';
import styles from '../record.module.css';

interface Props {
  /** With names guessed from the account, if the stored profile has none. */
  profile: Profile;
  stored: Profile;
}

export function ProfileForm({ profile, stored }: Props) {
  const form = useForm({
    saved: profile,
    save: ({ values }) => saveProfile({ ...values, school: values.school?.trim() || null }, stored),
    refresh: recordChanged,
  });

  return (
    <Section title="About you">
      <p className={styles.note}>
        This fills in every registration form for you. Entries already made stay as they are.
      </p>
      <Form form={form} submitLabel="Save profile">
        <div className={styles.pair}>
          <TextField
            label="First name"
            required
            autoComplete="given-name"
            {...form.field('firstName')}
          />
          <TextField
            label="Last name"
            required
            autoComplete="family-name"
            {...form.field('lastName')}
          />
        </div>
        <FieldRow>
          <TextField label="School" placeholder="Leave empty if none" {...form.field('school')} />
          <TextField
            label="Pronunciation"
            hint="For the MC, such as “shiv-AWN”."
            {...form.field('pronunciation')}
          />
        </FieldRow>
        <LevelFields value={form.values.levels} onChange={(levels) => form.set({ levels })} />
        {form.write.done && <Notice tone="good">Saved.</Notice>}
      </Form>
    </Section>
  );
}
