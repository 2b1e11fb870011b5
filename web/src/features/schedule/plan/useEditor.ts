import { useIsMutating } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { scheduleQuery, timesQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { failureOf, isStale, Problem } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { useWrite } from '@/shared/form/useWrite';
import { type Edit, type Plan, planQuery, postEdit, postUndo } from './api';

export interface Report {
  tone: 'neutral' | 'warn' | 'bad';
  text: string;
}

interface PlanRequest {
  /** The version that was on the screen when this was decided. */
  seen: number;
  post: (version: number) => Promise<Plan>;
  done: (answer: Plan) => string;
  /** An edit adds a step to the undo history, and an undo removes one. */
  steps: 1 | -1;
}

/** Every write to the plan waits its turn in this queue. */
export const PLAN_QUEUE = 'plan';

/** The code of the refusal that names someone else's change. */
export const CHANGED_ELSEWHERE = 'changed_elsewhere';

const latestChange = ({ undo }: Plan) => (undo ? ` Latest change: ${undo}.` : '');

async function explainStale(): Promise<Problem> {
  await queryClient.refetchQueries({ queryKey: planQuery.queryKey });
  const fresh = queryClient.getQueryData(planQuery.queryKey);
  return new Problem(
    409,
    CHANGED_ELSEWHERE,
    `Someone else changed the schedule first, so yours was not saved.${fresh ? latestChange(fresh) : ''} Look it over, then try again.`,
  );
}

/** After a large edit the stream refetches only after a random delay, so the editor does it now. */
export async function catchUp(): Promise<void> {
  const revision = queryClient.getQueryData(planQuery.queryKey)?.revision ?? 0;
  const behind = (queryClient.getQueryData(scheduleQuery.queryKey)?.revision ?? 0) < revision;
  await Promise.all([
    queryClient.refetchQueries({ queryKey: timesQuery.queryKey }),
    behind && queryClient.refetchQueries({ queryKey: scheduleQuery.queryKey }),
  ]);
}

/** Sends this window's edits one after another, and says what came of the last. */
export function useEditor(plan: Plan) {
  // The version that each of our writes led to. An edit that was queued behind one of ours is sent
  // with that version, so that only someone else's change makes it stale.
  const successors = useRef(new Map<number, number>());
  const [known, setKnown] = useState({ version: plan.version, ownSteps: 0, text: '' });
  const [refusal, setRefusal] = useState<string>();

  async function send({ seen, post, done, steps }: PlanRequest): Promise<void> {
    setRefusal(undefined);
    let version = seen;
    for (let next; (next = successors.current.get(version));) version = next;
    try {
      const answer = await post(version);
      if (answer.version > version) successors.current.set(version, answer.version);
      const cached = queryClient.getQueryData(planQuery.queryKey);
      if (answer.revision >= (cached?.revision ?? 0)) putSnapshot(planQuery, answer);
      setKnown((last) => {
        const earlier = last.version === version ? last.ownSteps : 0;
        const added = answer.version === version ? 0 : steps;
        return {
          version: answer.version,
          ownSteps: Math.max(earlier + added, 0),
          text: answer.version === version ? 'That changed nothing.' : done(answer),
        };
      });
    } catch (error) {
      throw isStale(error) ? await explainStale() : error;
    }
  }

  const editing = (edit: Edit, seen: number): PlanRequest => ({
    seen,
    steps: 1,
    post: (version) => postEdit(version, edit),
    done: ({ undo }) => (undo ? `Saved: ${undo}.` : 'Saved.'),
  });
  const write = useWrite(send, {
    queue: PLAN_QUEUE,
    refresh: () => void catchUp(),
    onFail: (error) => setRefusal(failureOf(error)),
  });
  const busy = useIsMutating({ predicate: ({ options }) => options.scope?.id === PLAN_QUEUE }) > 0;

  const changedElsewhere = plan.version > known.version && !busy;
  const report: Report = refusal
    ? { tone: 'bad', text: refusal }
    : changedElsewhere
      ? { tone: 'warn', text: `The schedule was changed elsewhere.${latestChange(plan)}` }
      : { tone: 'neutral', text: known.text };

  return {
    busy,
    report,
    /** Whether what undoing would take back was done in this window. */
    undoIsOurs: known.ownSteps > 0 && !changedElsewhere,
    /** For a dialog's own write, which shows its own refusal. */
    save: (edit: Edit, seen: number) => send(editing(edit, seen)),
    act: (edit: Edit, seen = plan.version) => write.run(editing(edit, seen)),
    undo: (seen = plan.version) =>
      write.run({ seen, steps: -1, post: postUndo, done: () => `Undone: ${plan.undo}.` }),
  };
}

export type Editor = ReturnType<typeof useEditor>;
