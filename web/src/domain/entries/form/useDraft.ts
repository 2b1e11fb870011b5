import { useState } from 'react';
import type { Draft } from './draft';

/** In the tab's storage: it survives a reload, and is not left behind on a shared computer. */
const PREFIX = 'floorcraft.entry.v1.';

function recall(name: string): Draft | null {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? 'null') as Draft | null;
  } catch {
    return null;
  }
}

function store(name: string, draft: Draft | null): void {
  try {
    if (draft) sessionStorage.setItem(PREFIX + name, JSON.stringify(draft));
    else sessionStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is refused in some private windows: the draft then lasts as long as the page.
  }
}

/** Setting it to null starts over. */
export function useDraft(name: string, blank: Draft) {
  const [draft, setDraft] = useState(() => recall(name));
  function change(next: Draft | null): void {
    setDraft(next);
    store(name, next);
  }
  return [draft ?? blank, change] as const;
}

/** Drops the public form once its mail has been answered. One still being filled in stays. */
export function forgetMailedDraft(): void {
  if (recall('public')?.mailed) store('public', null);
}
