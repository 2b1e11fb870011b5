import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { scheduleQuery, timesQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { messageOf, Problem } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { type Edit, isOvertaken, type Plan, planQuery, postEdit, postUndo } from './api';

export interface Report {
  tone: 'neutral' | 'warn' | 'bad';
  text: string;
}

interface Write {
  /** The version that was on the screen when this was decided. */
  seen: number;
  send: (version: number) => Promise<Plan>;
  done: (answer: Plan) => string;
  /** What it adds to the history. */
  steps: 1 | -1;
}

const latestChange = ({ undo }: Plan) => (undo ? ` Latest change: ${undo}.` : '');

async function explainOvertaking(): Promise<Problem> {
  await queryClient.refetchQueries({ queryKey: planQuery.queryKey });
  const fresh = queryClient.getQueryData(planQuery.queryKey);
  return new Problem(
    409,
    'schedule_changed',
    `Someone else changed the schedule first, so yours was not saved.${fresh ? latestChange(fresh) : ''} Look it over, then try again.`,
  );
}

/** After a large edit the stream only says to fetch again, with a pause meant for the public. */
async function catchUp(): Promise<void> {
  const revision = queryClient.getQueryData(planQuery.queryKey)?.revision ?? 0;
  const behind = (queryClient.getQueryData(scheduleQuery.queryKey)?.revision ?? 0) < revision;
  await Promise.all([
    queryClient.refetchQueries({ queryKey: timesQuery.queryKey }),
    behind && queryClient.refetchQueries({ queryKey: scheduleQuery.queryKey }),
  ]);
}

/** Sends this window's edits one after another, and says what came of the last. */
export function useEditor(plan: Plan) {
  /** The version that each of our writes led to. Quick edits follow these past each other, and past nobody else's. */
  const successors = useRef(new Map<number, number>());
  const [known, setKnown] = useState({ version: plan.version, ownSteps: 0, text: '' });
  const [refusal, setRefusal] = useState<string>();

  const writing = useMutation({
    scope: { id: 'plan' },
    mutationFn: async ({ seen, send, done, steps }: Write) => {
      let version = seen;
      for (let next; (next = successors.current.get(version));) version = next;
      try {
        const answer = await send(version);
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
        throw isOvertaken(error) ? await explainOvertaking() : error;
      }
    },
  });

  function write(request: Write): Promise<void> {
    setRefusal(undefined);
    return writing.mutateAsync(request).finally(catchUp);
  }

  const save = (edit: Edit, seen: number) =>
    write({
      seen,
      steps: 1,
      send: (version) => postEdit(version, edit),
      done: ({ undo }) => (undo ? `Saved: ${undo}.` : 'Saved.'),
    });
  const refuse = (error: unknown) => setRefusal(messageOf(error));

  const changedElsewhere = plan.version > known.version && !writing.isPending;
  const report: Report = refusal
    ? { tone: 'bad', text: refusal }
    : changedElsewhere
      ? { tone: 'warn', text: `The schedule was changed elsewhere.${latestChange(plan)}` }
      : { tone: 'neutral', text: known.text };

  return {
    busy: writing.isPending,
    report,
    /** Whether what undoing would take back was done in this window. */
    undoIsOurs: known.ownSteps > 0 && !changedElsewhere,
    /** For a form, which shows its own refusal. */
    save,
    act: (edit: Edit, seen = plan.version) => void save(edit, seen).catch(refuse),
    undo: (seen = plan.version) =>
      void write({ seen, steps: -1, send: postUndo, done: () => `Undone: ${plan.undo}.` }).catch(
        refuse,
      ),
  };
}

export type Editor = ReturnType<typeof useEditor>;
