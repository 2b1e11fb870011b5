import { useState } from 'react';
import { proposeSlug } from './slug';

/** The form for a new competition. Its slug follows its name until someone types one. */
export function useProposal<Field extends string>(initial: Record<Field, string>, fullName = '') {
  const [typed, setTyped] = useState<
    Record<Field, string> & { fullName: string; slug: string | null }
  >({ ...initial, fullName, slug: null });
  return {
    draft: { ...typed, slug: typed.slug ?? proposeSlug(typed.fullName) },
    set: (field: Field | 'fullName' | 'slug', value: string) =>
      setTyped((before) => ({ ...before, [field]: value })),
  };
}
