import { useState } from 'react';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { TextAreaField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { addSchool, editSchool, type School, useSchoolWrite } from './api';

interface Props {
  /** None for a new school. */
  school?: School;
  proposedName?: string;
  onDone: (school: School) => void;
  onClose: () => void;
}

export function SchoolDialog({ school, proposedName = '', onDone, onClose }: Props) {
  const [name, setName] = useState(school?.name ?? proposedName);
  const [lines, setLines] = useState(school?.aliases.join('\n') ?? '');
  const saving = useSchoolWrite(() => {
    const aliases = lines.split('\n').flatMap((line) => line.trim() || []);
    return school ? editSchool(school, { name, aliases }) : addSchool({ name, aliases });
  });
  const errors = fieldErrors(saving.error);

  return (
    <FormDialog
      title={school ? 'Edit school' : 'Add a school'}
      submitLabel={school ? 'Save' : 'Add'}
      busy={saving.isPending}
      refusal={formError(saving.error, ['name', 'aliases'])}
      onSubmit={() => saving.mutate(undefined, { onSuccess: onDone })}
      onClose={onClose}
    >
      <TextField
        label="Name"
        data-autofocus
        required
        error={errors.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <TextAreaField
        label="Also known as"
        hint="One on each line. An entry under any of these counts for this school."
        error={errors.aliases}
        value={lines}
        onChange={({ target }) => setLines(target.value)}
      />
    </FormDialog>
  );
}
