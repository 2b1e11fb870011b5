import { competitionQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { roundPath } from '@/domain/scrutineering/actions';
import { staffResultsQuery, type PostedEvent } from '@/domain/scrutineering/results';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export const rereadResults = () =>
  queryClient.refetchQueries({ queryKey: staffResultsQuery.queryKey });

/** Makes public every place from the last up to this one, or all of them. */
export const release = ({ finalId }: PostedEvent, upTo?: number) =>
  unwrap(api.POST('/api/v1/rounds/{roundId}/release', { ...roundPath(finalId), body: { upTo } }));

export const withhold = ({ finalId }: PostedEvent) =>
  unwrap(api.POST('/api/v1/rounds/{roundId}/withhold', roundPath(finalId)));

export const setPoints = (points: number[], was: number[]) =>
  unwrap(api.PUT('/api/v1/standings/points', { body: { points, was: { points: was } } }));

export async function changeCompetition(body: Schemas['CompetitionPatch']): Promise<void> {
  putSnapshot(competitionQuery, await unwrap(api.PATCH('/api/v1/competition', { body })));
}
