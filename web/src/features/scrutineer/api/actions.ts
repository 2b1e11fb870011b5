import { cacheSheet, roundPath, scratchCouples } from '@/domain/scrutineering/actions';
import { sheetQuery } from '@/domain/scrutineering/queries';
import type { Sheet } from '@/domain/scrutineering/types';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import type { Edits } from '../types';

/** Fetches the sheet again after a write whose answer does not include it. */
async function reread(roundId: string, answer: Promise<unknown>): Promise<void> {
  await answer;
  await queryClient.refetchQueries({ queryKey: sheetQuery(roundId).queryKey });
}

export const postRound = (
  { id, version }: Sheet,
  choice: { cut?: number; manual?: { entryIds: string[]; reason: string } },
) =>
  cacheSheet(
    unwrap(
      api.POST('/api/v1/rounds/{roundId}/post', { ...roundPath(id), body: { version, ...choice } }),
    ),
  );

export const releasePlaces = (roundId: string, upTo?: number) =>
  reread(
    roundId,
    unwrap(api.POST('/api/v1/rounds/{roundId}/release', { ...roundPath(roundId), body: { upTo } })),
  );

export const enterCard = (roundId: string, body: Schemas['PaperCard']) =>
  cacheSheet(unwrap(api.POST('/api/v1/rounds/{roundId}/cards', { ...roundPath(roundId), body })));

/** Changes to a round that is not posted, which take effect at once. */
export function liveEdits(sheet: Sheet): Edits {
  const roundId = sheet.id;
  return {
    rule: (ruling, reason) =>
      cacheSheet(
        unwrap(
          api.POST('/api/v1/rounds/{roundId}/rulings', {
            ...roundPath(roundId),
            body: { ruling, reason },
          }),
        ),
      ),
    undoRuling: (rulingId) =>
      cacheSheet(
        unwrap(
          api.DELETE('/api/v1/rounds/{roundId}/rulings/{rulingId}', {
            params: { path: { roundId, rulingId } },
          }),
        ),
      ),
    review: (cardId, accept) =>
      cacheSheet(
        unwrap(
          api.POST('/api/v1/cards/{cardId}/review', {
            params: { path: { cardId } },
            body: { accept },
          }),
        ),
      ),
    scratch: (entryIds, scratched) => reread(roundId, scratchCouples(roundId, entryIds, scratched)),
    recall: (manual) => postRound(sheet, { manual }),
  };
}

export const confirmCorrection = (roundId: string, body: Schemas['Correction']) =>
  cacheSheet(
    unwrap(api.POST('/api/v1/rounds/{roundId}/correction', { ...roundPath(roundId), body })),
  );

export const numberCouple = (
  roundId: string,
  entryId: string,
  body: { number: number; reprint?: boolean },
) =>
  reread(
    roundId,
    unwrap(
      api.PUT('/api/v1/entries/{entryId}/number', {
        params: { path: { entryId } },
        body,
      }),
    ),
  );

export const generateRounds = (eventId: string, count?: number) =>
  unwrap(
    api.PUT('/api/v1/events/{eventId}/rounds', { params: { path: { eventId } }, body: { count } }),
  );

export const generateMissingRounds = () => unwrap(api.POST('/api/v1/schedule/generate'));
