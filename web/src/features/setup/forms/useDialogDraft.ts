import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import type { Outcome } from '@/shared/ui/useOutcome';

export interface DialogProps {
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

/** A dialog's draft and its saving. Changing the draft clears the last refusal. */
export function useDialogDraft<Draft extends object>(
  first: Draft,
  save: (draft: Draft) => Promise<Outcome>,
  { onDone, onClose }: DialogProps,
  fields: string[] = [],
) {
  const [draft, setDraft] = useState(first);
  const saving = useMutation({ mutationFn: save, onSuccess: (outcome) => onDone(outcome) });
  return {
    draft,
    change: (changes: Partial<Draft>) => {
      if (saving.isError) saving.reset();
      setDraft({ ...draft, ...changes });
    },
    errors: fieldErrors(saving.error),
    form: {
      busy: saving.isPending,
      refusal: formError(saving.error, fields),
      onSubmit: () => saving.mutate(draft),
      onClose,
    },
  };
}
