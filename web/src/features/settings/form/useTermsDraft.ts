import { useMutation, useQueryClient } from '@tanstack/react-query';
import { termsQuery } from '@/domain/competition/terms';
import { registryChanged } from '@/domain/entries/queries';
import { useDraft } from './drafts';

/** The edits that `base` does not have already, if any. */
function beyond<T extends object>(edits: Partial<T> | undefined, base: T): Partial<T> | undefined {
  const left = Object.entries(edits ?? {}).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name as keyof T]),
  );
  return left.length > 0 ? (Object.fromEntries(left) as Partial<T>) : undefined;
}

/** Edits to one part of the terms, laid over its live value, and saved whole. */
export function useTermsDraft<T extends object>(
  name: string,
  saved: T,
  put: (values: T) => Promise<unknown>,
) {
  const client = useQueryClient();
  const [edits, revise] = useDraft<Partial<T>>(name);
  const values: T = { ...saved, ...edits };

  const saving = useMutation({
    mutationFn: put,
    onSuccess: async (_, sent) => {
      await Promise.all([client.invalidateQueries(termsQuery), registryChanged()]);
      // Whatever was typed while the request travelled stays unsaved.
      revise((latest) => beyond(latest, sent));
    },
  });

  return {
    values,
    set: (changes: Partial<T>) => {
      if (saving.isError) saving.reset();
      revise((latest) => {
        const next = { ...latest, ...changes };
        return saving.isPending ? next : beyond(next, saved);
      });
    },
    frame: {
      dirty: edits !== undefined,
      saving,
      onSave: () => saving.mutate(values),
      onDiscard: () => {
        revise(() => undefined);
        return () => revise(() => edits);
      },
    },
  };
}
