import { type Method, METHOD_NAMES } from '@/domain/money/words';
import { SelectField } from '@/shared/ui/Field';

export function MethodField(props: { value: Method; onChange: (method: Method) => void }) {
  return (
    <SelectField
      label="Paid by"
      value={props.value}
      onChange={({ target }) => props.onChange(target.value as Method)}
    >
      {Object.entries(METHOD_NAMES).map(([method, name]) => (
        <option key={method} value={method}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
