import { useMutation } from '@tanstack/react-query';
import type { ChangeEvent } from 'react';
import { competitionQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { useDraft } from './drafts';
import { differing, type Edits, patchOf, type Values, valuesOf } from './values';

type TextName = {
  [Name in keyof Values]: string extends Values[Name] ? Name : never;
}[keyof Values];

/** One tab's edits, laid over the live competition. */
export function useCompetitionForm(tab: string, competition: Schemas['Competition']) {
  const [edits, revise] = useDraft<Edits>(tab);
  const saved = valuesOf(competition);
  const values: Values = { ...saved, ...edits };

  const saving = useMutation({
    mutationFn: (sent: Edits) => unwrap(api.PATCH('/api/v1/competition', { body: patchOf(sent) })),
    onSuccess: (answer, sent) => {
      putSnapshot(competitionQuery, answer);
      // Whatever was typed while the request travelled stays unsaved.
      revise((latest) => differing(latest, sent));
    },
  });

  function set(changes: Edits): void {
    if (saving.isError) saving.reset();
    revise((latest) => {
      const next = { ...latest, ...changes };
      // Mid-save, going back to the old value is an edit too.
      return saving.isPending ? next : differing(next, saved);
    });
  }

  const error = (name: keyof Values) => fieldErrors(saving.error)[name];

  return {
    values,
    set,
    error,
    text: (name: TextName) => ({
      value: values[name],
      error: error(name),
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
        set({ [name]: target.value }),
    }),
    frame: {
      dirty: edits !== undefined,
      saving,
      fields: Object.keys(values),
      onSave: () => saving.mutate(edits ?? {}),
      onDiscard: () => {
        revise(() => undefined);
        return () => revise((latest) => ({ ...edits, ...latest }));
      },
    },
  };
}

export type CompetitionForm = ReturnType<typeof useCompetitionForm>;
