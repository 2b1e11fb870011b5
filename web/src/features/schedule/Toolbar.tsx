import { useCan } from '@/shared/api/session';
import { Button } from '@/shared/ui/Button';
import type { IntervalKind, Task } from './dialogs/task';
import { useBoard } from './plan/board';
import type { Row } from './plan/rows';
import styles from './ScheduleScreen.module.css';

interface Props {
  /** What is added goes before this line, or at the end. */
  before: Row | undefined;
  onTask: (task: Task) => void;
}

export function Toolbar({ before, onTask }: Props) {
  const { competition, schedule } = useBoard();
  const { hideGenerateRoundsButton, hideClearRoundsButton } = competition.settings;
  const admin = useCan('organize');
  const button = (label: string, task: Task, disabled = false) => (
    <Button size="small" disabled={disabled} onClick={() => onTask(task)}>
      {label}
    </Button>
  );
  const add = (label: string, interval: IntervalKind) =>
    button(label, { kind: 'addInterval', interval, before });

  return (
    <div className={styles.toolbar}>
      <div>
        <Button size="small" variant="primary" onClick={() => onTask({ kind: 'build' })}>
          Build timetable
        </Button>
        {!hideGenerateRoundsButton && button('Generate rounds', { kind: 'generate' })}
        {!hideClearRoundsButton &&
          button('Clear rounds', { kind: 'clear' }, schedule.rounds.length === 0)}
      </div>
      <div>
        {add('Add break', 'break')}
        {add('Add awards', 'awards')}
        {add('Add session', 'session')}
      </div>
      <div>
        {button('Heat size and timing', { kind: 'timing' })}
        {button('Floors', { kind: 'floors' })}
        {admin && button('Settings', { kind: 'settings' })}
      </div>
    </div>
  );
}
