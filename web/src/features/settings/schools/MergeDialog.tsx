import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { formError } from '@/shared/api/fieldErrors';
import { SelectField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { mergeSchool, type School, useSchoolWrite } from './api';

interface Props {
  school: School;
  schools: School[];
  onDone: (into: School) => void;
  onClose: () => void;
}

export function MergeDialog({ school, schools, onDone, onClose }: Props) {
  const [intoId, setIntoId] = useState('');
  const merging = useSchoolWrite(() => mergeSchool(school, intoId));
  const others = schools.filter(({ id }) => id !== school.id);
  const into = others.find(({ id }) => id === intoId);

  return (
    <FormDialog
      title={`Merge ${school.name}`}
      submitLabel="Merge"
      ready={into !== undefined}
      busy={merging.isPending}
      refusal={formError(merging.error, [])}
      onSubmit={() => merging.mutate(undefined, { onSuccess: onDone })}
      onClose={onClose}
    >
      <SelectField
        label="It is the same school as"
        data-autofocus
        value={intoId}
        onChange={({ target }) => setIntoId(target.value)}
      >
        <option value="">Choose a school</option>
        {others.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <p>
        {into?.name ?? 'That school'} takes over “{school.name}” as another of its names
        {school.dancers > 0 && `, along with ${count(school.dancers, 'dancer')}`}. A merge can’t be
        undone.
      </p>
    </FormDialog>
  );
}
