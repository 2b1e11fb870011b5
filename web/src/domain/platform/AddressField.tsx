import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '@/domain/site/site';
import { TextField } from '@/shared/ui/Field';
import { typedSlug } from './slug';

interface Props {
  value: string;
  error?: string;
  onChange: (slug: string) => void;
}

/** A competition's slug, with the resulting web address shown below it. */
export function AddressField({ value, error, onChange }: Props) {
  const { host } = new URL(useQuery(siteQuery).data?.platformUrl ?? location.origin);
  return (
    <TextField
      label="Web address"
      name="slug"
      hint={
        value
          ? `The site will be at ${value}.${host}`
          : `The part before .${host}: letters, digits and hyphens.`
      }
      error={error}
      required
      maxLength={63}
      autoCapitalize="none"
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={(event) => onChange(typedSlug(event.target.value))}
    />
  );
}
