import type { KeyboardEvent } from 'react';
import { isFinal, isToCome } from '@/domain/competition/schedule';
import type { Task } from '../dialogs/task';
import type { Board } from '../plan/board';
import { landing, type Row } from '../plan/rows';

export interface Action {
  label: string;
  /** As `aria-keyshortcuts` writes it. */
  keys: string;
  run: () => void;
}

/** What can be done to the chosen lines, by button or by key. */
export function actionsFor(
  chosen: Row[],
  shown: Row[],
  { rows, editor }: Board,
  open: (task: Task) => void,
): Action[] {
  const [row] = chosen;
  if (!row) return [];
  const itemIds = chosen.map(({ id }) => id);

  const shift = (direction: 'up' | 'down') => () => {
    if (chosen.length === 1 && shown.length === rows.length) {
      editor.act({ kind: 'shift', itemId: row.id, direction });
      return;
    }
    // Swapping with a neighbour that a filter hides would look like nothing at all.
    const places = chosen.map((each) => shown.indexOf(each));
    const gap = direction === 'up' ? Math.min(...places) - 1 : Math.max(...places) + 2;
    const beforeId = landing(rows, shown, itemIds, Math.max(gap, 0));
    if (beforeId !== undefined) editor.act({ kind: 'move', itemIds, beforeId });
  };
  const actions: Action[] = [
    { label: 'Shift up', keys: 'Alt+ArrowUp', run: shift('up') },
    { label: 'Shift down', keys: 'Alt+ArrowDown', run: shift('down') },
    { label: 'Move to…', keys: 'M', run: () => open({ kind: 'move', rows: chosen }) },
  ];
  if (chosen.length > 1) return actions;

  const offer = (label: string, keys: string, run: () => void) =>
    actions.push({ label, keys, run });
  if (row.planned) offer('Pin start…', 'P', () => open({ kind: 'pin', row }));
  if (row.interval) {
    offer('Edit…', 'E', () => open({ kind: 'editInterval', row }));
    offer('Delete…', 'Delete', () => open({ kind: 'remove', row }));
    return actions;
  }

  const { round } = row;
  const skipped = round.state === 'skipped';
  if (!skipped && round.state !== 'posted') {
    offer(isFinal(round) ? 'Heats…' : 'Recall, heats…', 'E', () => open({ kind: 'adjust', row }));
  }
  offer('Add round', 'A', () => editor.act({ kind: 'addRound', afterId: row.id }));
  if (skipped) {
    offer('Bring back', 'S', () =>
      editor.act({ kind: 'skipRound', roundId: row.id, skipped: false }),
    );
  }
  if (!isFinal(round) && isToCome(round)) offer('Skip…', 'S', () => open({ kind: 'skip', row }));
  if (!isFinal(round) && (isToCome(round) || skipped)) {
    offer('Delete…', 'Delete', () => open({ kind: 'remove', row }));
  }
  return actions;
}

/** A key press in the form of `Action.keys`. */
export function keysOf({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey) return undefined;
  const name = key === 'Backspace' ? 'Delete' : key.length === 1 ? key.toUpperCase() : key;
  return altKey ? `Alt+${name}` : name;
}
