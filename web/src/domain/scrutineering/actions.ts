import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import { sheetQuery } from './queries';
import type { Sheet } from './types';

export const roundPath = (roundId: string) => ({ params: { path: { roundId } } });

/** Shows the sheet that a write answered with, unless a newer one is known. */
export async function cacheSheet(answer: Promise<Sheet>): Promise<Sheet> {
  const sheet = await answer;
  const query = sheetQuery(sheet.id);
  const known = queryClient.getQueryData(query.queryKey);
  if (!known || known.version <= sheet.version) putSnapshot(query, sheet);
  return sheet;
}

export const moveRound = (roundId: string, verb: 'start' | 'stop' | 'skip' | 'reopen') =>
  cacheSheet(unwrap(api.POST(`/api/v1/rounds/{roundId}/${verb}`, roundPath(roundId))));

export interface Seats {
  judgeIds: string[];
  /** Left out, the trainees stay as they are. */
  traineeIds?: string[];
}

/** Refused as stale if the panel is no longer as it `was` on the screen. */
export const seatPanel = (roundId: string, seats: Seats, was: Seats) =>
  cacheSheet(
    unwrap(
      api.PUT('/api/v1/rounds/{roundId}/panel', { ...roundPath(roundId), body: { ...seats, was } }),
    ),
  );

export const scratchCouples = (roundId: string, entryIds: string[], scratched: boolean) =>
  unwrap(
    api.POST('/api/v1/rounds/{roundId}/scratches', {
      ...roundPath(roundId),
      body: { entryIds, scratched },
    }),
  );

export const resizeRound = (roundId: string, body: { recallSize?: number; heats?: number }) =>
  cacheSheet(unwrap(api.PATCH('/api/v1/rounds/{roundId}', { ...roundPath(roundId), body })));
