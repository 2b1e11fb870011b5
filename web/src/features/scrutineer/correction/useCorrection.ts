import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { roundPath } from '@/domain/scrutineering/actions';
import type { Round, Sheet } from '@/domain/scrutineering/types';
import { queries } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import { confirmCorrection } from '../api/actions';
import type { Amendment, Edits } from '../types';
import { type Draft, keepDraft, scratches } from './drafts';

/** Edits and previews a draft correction. The preview is redone when the event's other rounds change. */
export function useCorrection(posted: Sheet, draft: Draft, siblings: Round[]) {
  const situation = siblings.map(({ state, heats, scratched }) => [state, heats, scratched]);
  const stale = draft.version !== posted.version;
  const [sending, setSending] = useState(false);
  const previewOf = (correction: Draft) =>
    queries.queryOptions(
      'post',
      '/api/v1/rounds/{roundId}/correction/preview',
      // `situation` is not sent. It is part of the query's key.
      { ...roundPath(posted.id), body: correction, situation },
      { staleTime: Infinity },
    );
  const query = useQuery({
    ...previewOf(draft),
    placeholderData: keepPreviousData,
    // Confirming changes the round, and the stream may say so before the answer comes.
    enabled: !stale && !sending,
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
    scratch: (entryIds, scratched) => amend(...scratches(entryIds, scratched)),
    recall: (manual) => propose({ ...amended(draft.amendments), manual }),
    async undoRuling(rulingId) {
      const stored = new Set(posted.rulings.map(({ id }) => id));
      if (stored.has(rulingId)) return amend({ kind: 'undoRuling', rulingId });
      // A drafted ruling gets a new id in each preview, so it is found by its position.
      const drafted = query.data?.sheet.rulings.filter(({ id }) => !stored.has(id)) ?? [];
      const index = drafted.findIndex(({ id }) => id === rulingId);
      remove(draft.amendments.filter(({ kind }) => kind === 'ruling')[index]);
    },
  };
  async function confirm(reason: string): Promise<void> {
    setSending(true);
    await confirmCorrection(posted.id, { ...draft, reason }).finally(() => setSending(false));
    keepDraft(posted.id, undefined);
  }
  return { query, stale, edits, amend, keep, remove, confirm, sending };
}
