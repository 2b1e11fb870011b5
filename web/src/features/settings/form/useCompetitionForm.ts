import { competitionQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import type { Changes } from '@/shared/form/edits';
import { useForm } from '@/shared/form/useForm';
import { saveOpening } from './saveOpening';
import { patchOf, type Values, valuesOf } from './values';

export async function saveCompetition(changes: Changes<Values>): Promise<void> {
  // A deadline or a status would open it, which on these screens is a step of its own.
  const isHeld = queryClient.getQueryData(competitionQuery.queryKey)?.opening;
  const body = { ...patchOf(changes), ...(isHeld && { keepUnopened: true }) };
  const answer = await unwrap(api.PATCH('/api/v1/competition', { body }));
  putSnapshot(competitionQuery, answer);
}

export function useCompetitionForm(tab: string, competition: Schemas['Competition']) {
  return useForm({
    draft: tab,
    saved: valuesOf(competition),
    save: async ({ changes, values }) => {
      await saveCompetition(changes);
      // Only while it is unconfirmed, since this would close a competition that has opened since.
      if (changes.confirmed && competition.opening?.confirmed === false)
        await saveOpening(values, { open: false });
    },
  });
}

export type CompetitionForm = ReturnType<typeof useCompetitionForm>;
