import { useQuery } from '@tanstack/react-query';
import { type ChangeEventHandler, useMemo } from 'react';
import { directoryQuery } from '@/domain/site/directory';
import { SelectField } from '@/shared/ui/Field';

interface Props {
  value: string;
  error?: string;
  onChange: ChangeEventHandler<HTMLSelectElement>;
}

export function CopyFromField({ value, error, onChange }: Props) {
  const listed = useQuery(directoryQuery).data;
  const options = useMemo(
    () =>
      [...(listed ?? [])]
        .sort((a, b) => a.fullName.localeCompare(b.fullName))
        .map(({ slug, fullName }) => (
          <option key={slug} value={slug}>
            {fullName} ({slug})
          </option>
        )),
    [listed],
  );
  const unlisted = value && !listed?.some(({ slug }) => slug === value);
  if (options.length === 0 && !value) return null;
  return (
    <SelectField
      label="Copy last year"
      hint="Brings its events, pages and settings, and none of its people."
      error={error}
      value={value}
      onChange={onChange}
    >
      <option value="">No, start from scratch</option>
      {unlisted && <option>{value}</option>}
      {options}
    </SelectField>
  );
}
