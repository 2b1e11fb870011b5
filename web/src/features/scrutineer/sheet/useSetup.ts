import { useState } from 'react';
import { resizeRound, seatPanel } from '@/domain/scrutineering/actions';
import type { Judge, Sheet } from '@/domain/scrutineering/types';

interface Edits {
  panel?: string[];
  recallSize?: string;
  heats?: string;
}

export type Setup = ReturnType<typeof useSetup>;

/** A round's panel and sizes. Whatever has not been edited here follows the live sheet. */
export function useSetup(sheet: Sheet, judges: Judge[], proposed: string[]) {
  const [edits, setEdits] = useState<Edits>({});
  const seated = sheet.panel.map(({ id }) => id);
  const wanted = edits.panel ?? (seated.length > 0 ? seated : proposed);
  const panel = judges.map(({ id }) => id).filter((id) => wanted.includes(id));
  const reseated = panel.length !== seated.length || panel.some((id) => !seated.includes(id));

  const changed = (name: 'recallSize' | 'heats') =>
    edits[name] === undefined || Number(edits[name]) === sheet[name]
      ? undefined
      : Number(edits[name]);
  const sizes = { recallSize: changed('recallSize'), heats: changed('heats') };
  const resized = sizes.recallSize !== undefined || sizes.heats !== undefined;

  return {
    panel,
    recallSize: edits.recallSize ?? sheet.recallSize ?? '',
    heats: edits.heats ?? sheet.heats,
    proposing: reseated && !edits.panel,
    unsaved: reseated || resized,
    edit: (change: Edits) => setEdits({ ...edits, ...change }),
    save: async () => {
      if (resized) await resizeRound(sheet.id, sizes);
      if (reseated) await seatPanel(sheet.id, panel);
      setEdits({});
    },
  };
}
