import type { ChangeEvent } from 'react';
import type { Schemas } from '@/shared/api/types';
import { FieldRow, TextField } from '@/shared/ui/Field';
import { Choice } from './Choice';
import styles from './controls.module.css';
import type { DetailsDraft } from './draft';
import { LevelFields } from './LevelFields';
import { SchoolField } from './SchoolField';

interface Props {
  terms: Schemas['Terms'];
  value: DetailsDraft;
  /** Left out where the address is not this person's to change. */
  email?: { required?: boolean; hint: string };
  /** The dancer is the one typing, so the browser may fill in what it knows. */
  own?: boolean;
  /** Folds away what someone else may well not know. */
  brief?: boolean;
  fixedName?: boolean;
  fixedSchool?: boolean;
  namesOptional?: boolean;
  errorOf: (field: keyof DetailsDraft) => string | undefined;
  onChange: (details: DetailsDraft) => void;
}

export function DetailsFields(props: Props) {
  const { terms, value, email, own, brief, fixedSchool, namesOptional, errorOf, onChange } = props;
  const { categories } = terms.prices;
  const text = (field: 'firstName' | 'lastName' | 'email' | 'pronunciation', fill = 'off') => ({
    value: value[field],
    error: errorOf(field),
    autoComplete: own ? fill : 'off',
    onChange: (event: ChangeEvent<HTMLInputElement>) =>
      onChange({ ...value, [field]: event.target.value }),
  });
  const levels = (
    <LevelFields value={value.levels} onChange={(next) => onChange({ ...value, levels: next })} />
  );

  return (
    <>
      {!props.fixedName && (
        <div className={styles.pair}>
          <TextField
            label="First name"
            required={!namesOptional}
            {...text('firstName', 'given-name')}
          />
          <TextField
            label="Last name"
            required={!namesOptional}
            {...text('lastName', 'family-name')}
          />
        </div>
      )}
      {(email || !fixedSchool) && (
        <FieldRow>
          {email && <TextField label="Email" type="email" {...email} {...text('email', 'email')} />}
          {!fixedSchool && (
            <SchoolField
              schools={terms.schools}
              value={value.school}
              error={errorOf('school')}
              onChange={(school) => onChange({ ...value, school })}
            />
          )}
        </FieldRow>
      )}
      {categories.length > 1 && (
        <Choice
          label="Category"
          options={categories.map(({ id, name }) => ({ value: id, label: name }))}
          value={value.category || (categories[0]?.id ?? null)}
          onChange={(category) => onChange({ ...value, category })}
        />
      )}
      {!brief && levels}
      {!props.fixedName && (
        <details className={styles.more} open={errorOf('pronunciation') ? true : undefined}>
          <summary>{brief ? 'Levels, and how to say the name' : 'How to say the name'}</summary>
          <div>
            {brief && levels}
            <TextField
              label="Pronunciation"
              hint="For the MC, such as “shiv-AWN”."
              {...text('pronunciation')}
            />
          </div>
        </details>
      )}
    </>
  );
}
