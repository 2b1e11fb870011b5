import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import type { Round, Sheet } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import { queryClient } from '@/shared/api/queryClient';
import { confirmCorrection, previewCorrection } from '../api/actions';
import type { Amendment, Edits } from '../types';
import { type Draft, keepDraft } from './drafts';

/** A draft's preview, which follows the event's other rounds as they move on, and its edits. */
export function useCorrection(posted: Sheet, draft: Draft, siblings: Round[]) {
  const situation = siblings.map(({ state, heats, scratched }) => [state, heats, scratched]);
  const stale = draft.version !== posted.version;
  const sending = useAction(draft);
  const previewOf = (correction: Draft) =>
    queryOptions({
      queryKey: ['correction', posted.id, correction, situation],
      queryFn: () => previewCorrection(posted.id, correction),
      staleTime: Infinity,
    });
  const query = useQuery({
    ...previewOf(draft),
    placeholderData: keepPreviousData,
    // Confirming changes the round, and the stream may say so before the answer comes.
    enabled: !stale && !sending.busy,
  });

  const keep = (next: Draft) => keepDraft(posted.id, next);
  /** What the server refuses never enters the draft. */
  async function propose(next: Draft): Promise<void> {
    await queryClient.fetchQuery(previewOf(next));
    keep(next);
  }
  // The cut and the fate of later rounds were chosen for other marks, so they are asked again.
  const amended = (amendments: Amendment[]): Draft => ({
    version: draft.version,
    manual: draft.manual,
    amendments,
  });
  const amend = (...more: Amendment[]) => propose(amended([...draft.amendments, ...more]));
  const remove = (amendment: Amendment | undefined) =>
    keep(amended(draft.amendments.filter((other) => other !== amendment)));

  const edits: Edits = {
    card: ({ judgeId, danceId, id, marks }) => amend({ kind: 'card', judgeId, danceId, id, marks }),
    review: (cardId, accept) => amend({ kind: 'review', cardId, accept }),
    rule: (ruling, reason) => amend({ kind: 'ruling', ruling, reason }),
    scratch: (entryIds, scratched) =>
      amend(...entryIds.map((entryId): Amendment => ({ kind: 'scratch', entryId, scratched }))),
    recall: (manual) => propose({ ...amended(draft.amendments), manual }),
    async undoRuling(rulingId) {
      const stored = new Set(posted.rulings.map(({ id }) => id));
      if (stored.has(rulingId)) return amend({ kind: 'undoRuling', rulingId });
      // One made in this draft has no lasting id, but comes in the order of its amendment.
      const drafted = query.data?.sheet.rulings.filter(({ id }) => !stored.has(id)) ?? [];
      const index = drafted.findIndex(({ id }) => id === rulingId);
      remove(draft.amendments.filter(({ kind }) => kind === 'ruling')[index]);
    },
  };
  const confirm = (reason: string) =>
    sending.run(
      () => confirmCorrection(posted.id, { ...draft, reason }),
      () => keepDraft(posted.id, undefined),
    );
  return { query, stale, edits, keep, remove, confirm, sending };
}
