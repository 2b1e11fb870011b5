import { useEffect, useEffectEvent } from 'react';
import { isReadOnly } from '@/domain/competition/queries';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { useBoard } from './plan/board';
import styles from './ScheduleScreen.module.css';

/** What came of the last edit, and the way to take it back. */
export function StatusBar({ onForeignUndo }: { onForeignUndo: () => void }) {
  const { plan, editor, competition } = useBoard();
  const { tone, text } = editor.report;
  const undoable = plan.undo !== null && !editor.busy && !isReadOnly(competition);

  function undo(): void {
    if (!undoable) return;
    if (editor.undoIsOurs) editor.undo();
    else onForeignUndo();
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key !== 'z') return;
    if (document.querySelector('dialog[open], input:focus')) return;
    event.preventDefault();
    undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={classes(styles.status, styles[tone])}>
      <Button
        size="small"
        title={plan.undo ?? undefined}
        aria-disabled={!undoable}
        aria-keyshortcuts="Control+Z Meta+Z"
        onClick={undo}
      >
        Undo
      </Button>
      <p role="status" aria-label="Last change">
        {editor.busy ? 'Saving…' : tone !== 'bad' && text}
      </p>
      {tone === 'bad' && !editor.busy && <p role="alert">{text}</p>}
    </div>
  );
}
