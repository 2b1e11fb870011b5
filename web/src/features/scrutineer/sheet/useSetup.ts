import { resizeRound, seatPanel } from '@/domain/scrutineering/actions';
import type { Judge, Sheet } from '@/domain/scrutineering/types';
import { same } from '@/shared/form/edits';
import { useForm } from '@/shared/form/useForm';

interface Options {
  /** The panel to offer while the round has none. */
  proposed?: string[];
  /** A further request, made as part of the save. */
  afterSave?: () => unknown;
  onDone?: () => void;
  dependsOn?: unknown;
}

export type Setup = ReturnType<typeof useSetup>;

const numberOf = (text: string | undefined) => (text === undefined ? undefined : Number(text));

/** A round's panel and sizes. Whatever has not been edited here follows the live sheet. */
export function useSetup(sheet: Sheet, judges: Judge[], options: Options) {
  const { proposed = [], afterSave, onDone, dependsOn } = options;
  const inOrder = (ids: string[]) => judges.map(({ id }) => id).filter((id) => ids.includes(id));
  const seated = sheet.panel.map(({ id }) => id);

  const form = useForm({
    saved: {
      panel: seated.length > 0 ? [...seated].sort() : null,
      recallSize: String(sheet.recallSize ?? ''),
      heats: String(sheet.heats),
    },
    save: async ({ values, was, changes }) => {
      const judgeIds = inOrder(values.panel ?? proposed);
      if (!same([...judgeIds].sort(), was.panel ?? [])) {
        await seatPanel(sheet.id, { judgeIds }, { judgeIds: was.panel ?? [] });
      }
      const [recallSize, heats] = [changes.recallSize, changes.heats].map(numberOf);
      if ((recallSize ?? heats) !== undefined) await resizeRound(sheet.id, { recallSize, heats });
      await afterSave?.();
    },
    onDone,
    dependsOn,
  });

  const panel = inOrder(form.values.panel ?? proposed);
  const proposing = form.values.panel === null && panel.length > 0;
  return {
    form,
    panel,
    proposing,
    unsaved: form.dirty || proposing,
    seat: (judgeId: string, on: boolean) =>
      form.set({
        panel: (on ? [...panel, judgeId] : panel.filter((id) => id !== judgeId)).sort(),
      }),
  };
}
