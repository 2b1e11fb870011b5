import { competitionQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import type { Changes } from '@/shared/form/edits';
import { useForm } from '@/shared/form/useForm';
import { patchOf, type Values, valuesOf } from './values';

export async function saveCompetition(changes: Changes<Values>): Promise<void> {
  const answer = await unwrap(api.PATCH('/api/v1/competition', { body: patchOf(changes) }));
  putSnapshot(competitionQuery, answer);
}

export function useCompetitionForm(tab: string, competition: Schemas['Competition']) {
  return useForm({
    draft: tab,
    saved: valuesOf(competition),
    save: ({ changes }) => saveCompetition(changes),
  });
}

export type CompetitionForm = ReturnType<typeof useCompetitionForm>;
