import { useSyncExternalStore } from 'react';
import { queryClient } from '@/shared/api/queryClient';
import { sessionQuery } from '@/shared/api/session';
import { Watchers } from '@/shared/device/watchers';
import type { Edits } from './edits';

const watchers = new Watchers();

/** Drafts belong to one account and one page. */
function prefix(page: string): string {
  const account = queryClient.getQueryData(sessionQuery.queryKey)?.account;
  return `floorcraft.draft.v1.${account?.id}.${page}#`;
}

/** A browser may forbid storage, or have it full. The form then holds its edits alone. */
function inStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

/** Where a form of this page keeps unsaved edits, since iOS closes a tab without asking. */
export function draftNamed<Values>(name: string) {
  const key = prefix(location.pathname) + name;
  return {
    read: () => inStorage((all) => JSON.parse(all.getItem(key) ?? 'null') as Edits<Values> | null),
    keep(edits: Edits<Values> | undefined): void {
      inStorage((all) => (edits ? all.setItem(key, JSON.stringify(edits)) : all.removeItem(key)));
      watchers.notify();
    },
  };
}

export function draftsOn(page: string): string[] {
  const start = prefix(page);
  const keys = inStorage(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** The names of this page's forms that have unsaved edits. */
export function useDraftNames(): string[] {
  const names = useSyncExternalStore(watchers.add, () => draftsOn(location.pathname).join(' '));
  return names ? names.split(' ') : [];
}
