import { useMemo, useState } from 'react';
import { reached, type Row } from '../plan/rows';

type Manner = 'only' | 'toggle' | 'range';

/** The chosen lines among those shown, and the one that the keys move from. */
export function useSelection(shown: Row[]) {
  const [state, setState] = useState(() => ({
    ids: [] as string[],
    anchor: '',
    cursor: '',
    index: reached(shown),
  }));
  const chosen = useMemo(
    () => shown.filter(({ id }) => state.ids.includes(id)),
    [shown, state.ids],
  );
  const indexOf = (id: string) => shown.findIndex((row) => row.id === id);
  const cursor = indexOf(state.cursor);

  function choose(id: string, manner: Manner = 'only'): void {
    const index = indexOf(id);
    const anchor = indexOf(state.anchor);
    if (manner === 'range' && anchor >= 0) {
      const range = shown.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
      setState({ ...state, ids: range.map((row) => row.id), cursor: id, index });
      return;
    }
    const others = manner === 'toggle' ? state.ids.filter((other) => other !== id) : [];
    const dropped = manner === 'toggle' && state.ids.includes(id);
    setState({ ids: dropped ? others : [...others, id], anchor: id, cursor: id, index });
  }

  /** With the cursor's line gone, the first step lands where it was. */
  function step(lines: number, manner: Manner): void {
    const to = cursor < 0 && Number.isFinite(lines) ? state.index : cursor + lines;
    const row = shown[Math.max(0, Math.min(to, shown.length - 1))];
    if (row) choose(row.id, manner);
  }

  const clear = () => setState({ ...state, ids: [], anchor: '', cursor: '' });
  // `latest` is a new object at every choice, even of the same line.
  return { chosen, cursor, latest: state, choose, step, clear };
}

export type Selection = ReturnType<typeof useSelection>;
