import { termsChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useForm } from '@/shared/form/useForm';
import { saveCompetition } from '../form/useCompetitionForm';
import { valuesOf } from '../form/values';

/** The deadlines and the waiver's `text`, which different requests save. */
export function useRegistrationForm(competition: Schemas['Competition'], waiver: string) {
  return useForm({
    draft: 'registration',
    saved: { ...valuesOf(competition), text: waiver },
    save: async ({ changes: { text, ...changes }, was }) => {
      if (Object.keys(changes).length > 0) await saveCompetition(changes);
      if (text === undefined) return;
      await unwrap(api.PUT('/api/v1/terms/waiver', { body: { text, was: { text: was.text } } }));
    },
    refresh: termsChanged,
  });
}

export type RegistrationForm = ReturnType<typeof useRegistrationForm>;
