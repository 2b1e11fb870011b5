import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import { sheetQuery } from './queries';
import type { Sheet } from './types';

export const at = (roundId: string) => ({ params: { path: { roundId } } });

/** Shows the sheet that a write answered with, unless a newer one is known. */
export async function keep(answer: Promise<Sheet>): Promise<Sheet> {
  const sheet = await answer;
  const query = sheetQuery(sheet.id);
  const known = queryClient.getQueryData(query.queryKey);
  if (!known || known.version <= sheet.version) putSnapshot(query, sheet);
  return sheet;
}

export const moveRound = (roundId: string, verb: 'start' | 'stop' | 'skip' | 'reopen') =>
  keep(unwrap(api.POST(`/api/v1/rounds/{roundId}/${verb}`, at(roundId))));

export interface Seats {
  judgeIds: string[];
  /** Left out, the trainees stay as they are. */
  traineeIds?: string[];
}

/** Refused as stale if the panel is no longer as it `was` on the screen. */
export const seatPanel = (roundId: string, seats: Seats, was: Seats) =>
  keep(
    unwrap(api.PUT('/api/v1/rounds/{roundId}/panel', { ...at(roundId), body: { ...seats, was } })),
  );

export const scratchCouples = (roundId: string, entryIds: string[], scratched: boolean) =>
  unwrap(
    api.POST('/api/v1/rounds/{roundId}/scratches', {
      ...at(roundId),
      body: { entryIds, scratched },
    }),
  );

export const resizeRound = (roundId: string, body: { recallSize?: number; heats?: number }) =>
  keep(unwrap(api.PATCH('/api/v1/rounds/{roundId}', { ...at(roundId), body })));
