import { useCallback } from 'react';
import { useNavigate, useSearchParams } from 'react-router';

export const FILTERS = { open: 'To do', done: 'Done', all: 'All' };
export type Filter = keyof typeof FILTERS;
export type ChangeView = (changes: Partial<Record<'round' | 'show', string>>) => void;

/** The open round and the list's filters, kept in the URL. */
export function useView() {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const show = params.get('show');

  // Reads the address itself, so that it keeps one identity and two quick changes both count.
  const change = useCallback<ChangeView>(
    (changes) => {
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      void navigate({ search: next.toString() }, { replace: true, preventScrollReset: true });
    },
    [navigate],
  );

  const filter: Filter = show === 'done' || show === 'all' ? show : 'open';
  return { roundId: params.get('round'), filter, change };
}
