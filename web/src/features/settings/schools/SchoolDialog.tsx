import { useCorrectableForm } from '@/domain/entries/correction';
import { Form } from '@/shared/form/Form';
import { Dialog } from '@/shared/ui/Dialog';
import { TextAreaField, TextField } from '@/shared/ui/Field';
import { addSchool, editSchool, type School, schoolsChanged } from './api';

const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

interface Props {
  /** None for a new school. */
  school?: School;
  proposedName?: string;
  onDone: (school: School) => void;
  onClose: () => void;
}

export function SchoolDialog({ school, proposedName = '', onDone, onClose }: Props) {
  const { form, correction } = useCorrectableForm({
    saved: { name: school?.name ?? proposedName, aliases: school?.aliases.join('\n') ?? '' },
    save: ({ values, changes }, reason) => {
      const aliases = linesOf(values.aliases);
      return school
        ? editSchool(school, {
            name: changes.name,
            aliases: 'aliases' in changes ? aliases : undefined,
            reason,
          })
        : addSchool({ name: values.name, aliases });
    },
    refresh: schoolsChanged,
    onDone,
  });
  if (correction) return correction;

  return (
    <Dialog title={school ? 'Edit school' : 'Add a school'} onClose={onClose}>
      <Form form={form} submitLabel={school ? 'Save' : 'Add'}>
        <TextField label="Name" data-autofocus required {...form.field('name')} />
        <TextAreaField
          label="Also known as"
          hint="One on each line. An entry under any of these counts for this school."
          {...form.field('aliases')}
        />
      </Form>
    </Dialog>
  );
}
