import { useMutation, useQueryClient } from '@tanstack/react-query';
import { programmeQuery } from '@/domain/competition/publicSite';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { useDraft } from '../form/drafts';

/** `version` is that of the page when editing began; the server refuses it once it is stale. */
type Draft = Pick<Schemas['Page'], 'markdown' | 'version'>;

export const draftName = (key: string) => `pages.${key}`;

export function usePageDraft(page: Schemas['Page']) {
  const client = useQueryClient();
  const [draft, revise] = useDraft<Draft>(draftName(page.key));
  const { queryKey } = programmeQuery;

  const saving = useMutation({
    mutationFn: (body: Draft) =>
      unwrap(api.PUT('/api/v1/pages/{pageKey}', { params: { path: { pageKey: page.key } }, body })),
    onSuccess: (saved, sent) => {
      const newer = (old: Schemas['Page']) =>
        old.key === saved.key && old.version < saved.version ? saved : old;
      client.setQueryData(queryKey, (old) => old && { ...old, pages: old.pages.map(newer) });
      revise((latest) =>
        latest && latest.markdown !== sent.markdown
          ? { ...latest, version: saved.version }
          : undefined,
      );
    },
    onError: async (error) => {
      const stale = error instanceof Problem && error.code === 'page_changed';
      if (stale) await client.refetchQueries({ queryKey });
    },
  });

  /** Equal texts do not conflict: a save may have gone through although its answer was lost. */
  const baseOf = (edited: Draft | undefined) =>
    edited && edited.markdown.trim() !== page.markdown.trim() ? edited.version : page.version;

  // The stream may tell of our own save before its answer arrives.
  const overtaken = page.version > baseOf(draft) && !saving.isPending;

  return {
    markdown: (draft ?? page).markdown,
    overtaken,
    edit: (markdown: string) => {
      if (saving.isError) saving.reset();
      revise((latest) =>
        markdown === page.markdown && !saving.isPending
          ? undefined
          : { markdown, version: baseOf(latest) },
      );
    },
    /** Goes on from the other person's version, having seen it. */
    resolve: (markdown: string) => {
      saving.reset();
      revise(() => ({ markdown, version: page.version }));
    },
    frame: {
      dirty: draft !== undefined,
      saving,
      onSave: () => draft && saving.mutate({ ...draft, version: baseOf(draft) }),
      onDiscard: () => {
        revise(() => undefined);
        return () => revise(() => draft);
      },
    },
  };
}
