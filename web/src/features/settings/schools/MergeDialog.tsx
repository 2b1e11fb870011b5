import { count } from '@/domain/competition/words';
import { useCorrectableForm } from '@/domain/entries/correction';
import { Form } from '@/shared/form/Form';

import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import { mergeSchool, type School, schoolsChanged } from './api';

interface Props {
  school: School;
  schools: School[];
  onDone: (into: School) => void;
  onClose: () => void;
}

export function MergeDialog({ school, schools, onDone, onClose }: Props) {
  const { form, correction } = useCorrectableForm({
    saved: { intoSchoolId: '' },
    save: ({ values }, reason) => mergeSchool(school, values.intoSchoolId, reason),
    refresh: schoolsChanged,
    onDone,
  });
  const others = schools.filter(({ id }) => id !== school.id);
  const into = others.find(({ id }) => id === form.values.intoSchoolId);

  if (correction) return correction;
  return (
    <Dialog title={`Merge ${school.name}`} onClose={onClose}>
      <Form form={form} submitLabel="Merge" ready={into !== undefined}>
        <SelectField
          label="It is the same school as"
          data-autofocus
          {...form.field('intoSchoolId')}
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
          {school.dancers > 0 && `, along with ${count(school.dancers, 'dancer')}`}. A merge can’t
          be undone.
        </p>
      </Form>
    </Dialog>
  );
}
