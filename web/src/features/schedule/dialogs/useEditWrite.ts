import { useState } from 'react';
import { Problem } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { useWrite } from '@/shared/form/useWrite';
import { type Edit, planQuery } from '../plan/api';
import { useBoard } from '../plan/board';
import { catchUp, CHANGED_ELSEWHERE, PLAN_QUEUE } from '../plan/useEditor';

/**
 * Sends a dialog's edit with the plan's version from when the dialog opened, so it is refused if
 * someone else has edited since. After that refusal has been shown, the latest version is sent.
 */
export function useEditWrite(onDone: (edit: Edit) => void) {
  const { plan, editor } = useBoard();
  const [seen, setSeen] = useState(plan.version);
  const write = useWrite((edit: Edit) => editor.save(edit, seen), {
    queue: PLAN_QUEUE,
    refresh: catchUp,
    onDone: (_, edit) => onDone(edit),
    onFail: (error) => {
      const fresh = queryClient.getQueryData(planQuery.queryKey);
      const stale = error instanceof Problem && error.code === CHANGED_ELSEWHERE;
      if (fresh && stale) setSeen(fresh.version);
    },
  });
  // The queue would take a second press as another edit.
  return { ...write, run: (edit: Edit) => void (write.busy || write.run(edit)) };
}
