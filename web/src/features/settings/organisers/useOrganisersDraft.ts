import { useMutation, useQueryClient } from '@tanstack/react-query';
import { programmeQuery } from '@/domain/competition/publicSite';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useDraft } from '../form/drafts';

export type Organisers = Schemas['Organizer'][];

interface Draft {
  rows: Organisers;
  /** The saved list when editing began. */
  from: Organisers;
}

const same = (a: Organisers, b: Organisers) =>
  a.length === b.length &&
  a.every(({ name, role }, at) => name === b[at]?.name && role === b[at].role);

export function useOrganisersDraft(saved: Organisers) {
  const client = useQueryClient();
  const [draft, revise] = useDraft<Draft>('organisers');

  const saving = useMutation({
    mutationFn: (organizers: Organisers) =>
      unwrap(api.PUT('/api/v1/organizers', { body: { organizers } })),
    onSuccess: (_, organizers) => {
      client.setQueryData(programmeQuery.queryKey, (old) => old && { ...old, organizers });
      revise((latest) =>
        latest && !same(latest.rows, organizers) ? { ...latest, from: organizers } : undefined,
      );
    },
  });

  return {
    rows: draft?.rows ?? saved,
    overtaken: draft !== undefined && !saving.isPending && !same(draft.from, saved),
    edit: (rows: Organisers) => {
      if (saving.isError) saving.reset();
      revise((latest) =>
        same(rows, saved) && !saving.isPending ? undefined : { rows, from: latest?.from ?? saved },
      );
    },
    frame: {
      dirty: draft !== undefined,
      saving,
      onSave: () => {
        if (!draft) return;
        // Tidied on screen too, so that a refusal's row number points at the right row.
        const rows = draft.rows
          .map(({ name, role }) => ({ name: name.trim(), role: role.trim() }))
          .filter(({ name, role }) => name || role);
        revise(() => ({ ...draft, rows }));
        saving.mutate(rows);
      },
      onDiscard: () => {
        revise(() => undefined);
        return () => revise(() => draft);
      },
    },
  };
}
