import type { ComponentProps } from 'react';
import { METHOD_NAMES } from '@/domain/money/words';
import { SelectField } from '@/shared/ui/Field';

export function MethodField(props: Omit<ComponentProps<typeof SelectField>, 'label'>) {
  return (
    <SelectField label="Paid by" {...props}>
      {Object.entries(METHOD_NAMES).map(([method, name]) => (
        <option key={method} value={method}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
