import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';

/** Safari throws once a page has changed its address 100 times in 30 seconds. */
const TYPING_PAUSE_MS = 1000;

type Changes<Name extends string> = Partial<Record<Name, string>>;

/**
 * Filters kept in the URL's query; '' is unset. A change shows at once. One to a filter in
 * `typedNames` reaches the URL only when the typing pauses, or its box loses focus.
 */
export function useFilters<Name extends string>(
  names: readonly Name[],
  typedNames: readonly string[] = ['q'],
) {
  const [query, setQuery] = useQueryString();
  const [typed, setTyped] = useState<Changes<Name>>();

  const current = changed(query, typed);
  const filters = Object.fromEntries(names.map((name) => [name, current.get(name) ?? '']));

  function save(changes: Changes<Name>): void {
    setTyped(undefined);
    setQuery(changed(current.toString(), changes).toString());
  }

  const saveTyped = useEffectEvent(() => save({}));
  useEffect(() => {
    if (!typed) return;
    const stop = () => saveTyped();
    const timer = setTimeout(stop, TYPING_PAUSE_MS);
    addEventListener('focusout', stop);
    return () => {
      clearTimeout(timer);
      removeEventListener('focusout', stop);
    };
  }, [typed]);

  function change(changes: Changes<Name>): void {
    const typing = names.some((name) => changes[name] && typedNames.includes(name));
    if (typing) setTyped({ ...typed, ...changes });
    else save(changes);
  }

  return [filters as Record<Name, string>, change] as const;
}

function changed(query: string, changes: Changes<string> = {}): URLSearchParams {
  const params = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, value);
    else if (value === '') params.delete(name);
  }
  return params;
}

/** The router applies a change a moment later, so those on their way are held here. */
function useQueryString() {
  const [params, setParams] = useSearchParams();
  const { key } = useLocation();
  const [sent, setSent] = useState({ key, queries: [] as string[] });
  if (sent.key !== key) {
    // If it is none of ours that has arrived, a link has overtaken them all.
    const arrived = sent.queries.lastIndexOf(params.toString());
    setSent({ key, queries: arrived < 0 ? [] : sent.queries.slice(arrived + 1) });
  }
  const query = sent.queries.at(-1) ?? params.toString();

  function setQuery(next: string): void {
    setSent((now) => ({ ...now, queries: [...now.queries, next] }));
    setParams(next, { replace: true });
  }

  return [query, setQuery] as const;
}
