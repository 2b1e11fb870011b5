import { useState } from 'react';
import { failureOf } from '@/shared/api/problem';
import { reportFailure } from '@/shared/api/unseenFailures';
import { Notice } from './States';
import { UndoBar } from './UndoBar';

export interface Outcome {
  /** What was done, as a sentence. */
  message: string;
  undo?: () => Promise<unknown>;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Tells what came of a screen's last action. Put `view` near the top of the page. */
export function useOutcome() {
  const [shown, setShown] = useState<Outcome & { key: number; refused: boolean }>();
  const show = (outcome: Outcome, refused: boolean) =>
    setShown((last) => ({ ...outcome, refused, key: (last?.key ?? 0) + 1 }));
  const clear = () => setShown(undefined);
  const refuse = (message: string) => show({ message }, true);

  const undo = () => {
    clear();
    const act = shown?.undo;
    act?.().catch((error: unknown) => reportFailure(`Undo “${shown?.message}”`, error, act));
  };
  const view = shown?.undo ? (
    <UndoBar key={shown.key} onUndo={undo} onClose={clear}>
      {shown.message}
    </UndoBar>
  ) : (
    shown && (
      <div key={shown.key} ref={reveal}>
        <Notice tone={shown.refused ? 'bad' : 'good'}>{shown.message}</Notice>
      </div>
    )
  );
  return {
    view,
    report: (outcome: Outcome) => show(outcome, false),
    refuse,
    /** The `onFail` of a write that has no form to show its failure. */
    fail: (error: unknown) => refuse(failureOf(error)),
    clear,
  };
}

export type Outcomes = ReturnType<typeof useOutcome>;
