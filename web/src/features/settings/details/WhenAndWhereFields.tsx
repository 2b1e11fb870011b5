import type { ReactNode } from 'react';
import type { FormOf } from '@/shared/form/useForm';
import { FieldRow, TextField } from '@/shared/ui/Field';
import type { WhenAndWhere } from '../form/saveOpening';
import { ZonePicker } from './pickers';

interface Props {
  field: FormOf<WhenAndWhere>['field'];
  onZone: (timeZone: string) => void;
  /** The first day and the location must be filled in. */
  required: boolean;
  besideZone?: ReactNode;
}

export function WhenAndWhereFields({ field, onZone, required, besideZone }: Props) {
  const start = field('startDate');
  return (
    <>
      <FieldRow>
        <TextField label="First day" type="date" max="2200-12-31" required={required} {...start} />
        <TextField
          label="Last day"
          type="date"
          hint="Leave it empty for a single day."
          min={start.value}
          max="2200-12-31"
          {...field('endDate')}
        />
      </FieldRow>
      <TextField
        label="Location"
        hint="The hall and the town."
        required={required}
        {...field('location')}
      />
      <FieldRow>
        <ZonePicker field={field('timeZone')} onChoose={onZone} />
        {besideZone}
      </FieldRow>
    </>
  );
}
