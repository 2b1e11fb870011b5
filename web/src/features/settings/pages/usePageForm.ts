import { programmeQuery } from '@/domain/competition/publicSite';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import { useForm } from '@/shared/form/useForm';

type Page = Schemas['Page'];

export const draftName = (key: string) => `pages.${key}`;

function keep(saved: Page): void {
  const newer = (old: Page) => (old.key === saved.key && old.version < saved.version ? saved : old);
  queryClient.setQueryData(
    programmeQuery.queryKey,
    (old) => old && { ...old, pages: old.pages.map(newer) },
  );
}

/** The form holds back a save over newer text that it knows of; `version` guards against the rest. */
export function usePageForm({ key, markdown, version }: Page) {
  const params = { path: { pageKey: key } };
  return useForm({
    draft: draftName(key),
    saved: { markdown },
    save: ({ values }) =>
      unwrap(api.PUT('/api/v1/pages/{pageKey}', { params, body: { ...values, version } })).then(
        keep,
      ),
  });
}
