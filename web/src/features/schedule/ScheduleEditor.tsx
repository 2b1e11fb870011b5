import { type KeyboardEvent, useMemo, useState } from 'react';
import { isReadOnly } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { Advice } from './Advice';
import type { Task } from './dialogs/task';
import { TaskDialog } from './dialogs/TaskDialog';
import { FilterBar } from './list/FilterBar';
import { RunningOrder } from './list/RunningOrder';
import { useSelection } from './list/useSelection';
import { useBoard } from './plan/board';
import { enteredEvents } from './plan/events';
import { filterRows, FILTERS, NO_FILTERS } from './plan/filters';
import styles from './ScheduleScreen.module.css';
import { actionsFor, keysOf } from './side/actions';
import { Inspector } from './side/Inspector';
import { type Pane, SidePane } from './side/SidePane';
import { StatusBar } from './StatusBar';
import { Summary } from './Summary';
import { Timeline } from './timeline/Timeline';
import { Toolbar } from './Toolbar';

/** Lays the editor out, and holds what its parts share: filters, selection and the open dialog. */
export function ScheduleEditor({ stale }: { stale: boolean }) {
  const board = useBoard();
  const { rows, editor, competition } = board;
  const [filters, setFilters] = useFilters(FILTERS);
  const { q, level, style, floor, day } = filters;
  const shown = useMemo(
    () => filterRows(rows, { q, level, style, floor, day }),
    [rows, q, level, style, floor, day],
  );
  const selection = useSelection(shown);
  const { chosen } = selection;
  const [task, setTask] = useState<Task>();
  const [pane, setPane] = useState<Pane>('chosen');
  const actions = isReadOnly(competition) ? [] : actionsFor(chosen, shown, board, setTask);

  function reveal(id: string): void {
    if (!shown.some((row) => row.id === id)) setFilters(NO_FILTERS);
    selection.choose(id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('input, select')) return;
    const action = actions.find(({ keys }) => keys === keysOf(event));
    if (!action) return;
    event.preventDefault();
    // A held key may go on shifting, but no faster than the server answers.
    if (!event.repeat || (event.altKey && !editor.busy)) action.run();
  }

  return (
    <div className={styles.screen}>
      <header className={styles.heading}>
        <h1>Schedule</h1>
        <Summary />
      </header>
      {!isReadOnly(competition) && <Toolbar before={chosen[0]} onTask={setTask} />}
      <Advice stale={stale} />
      <Timeline
        shown={shown}
        chosen={chosen}
        onReveal={(id) => {
          reveal(id);
          setPane('chosen');
        }}
      />
      {rows.length === 0 ? (
        <NothingYet />
      ) : (
        <div className={styles.body} onKeyDown={onKeyDown}>
          <div className={styles.list}>
            <FilterBar filters={filters} shown={shown} onChange={setFilters} />
            {shown.length > 0 ? (
              <RunningOrder shown={shown} selection={selection} onPoint={() => setPane('chosen')} />
            ) : (
              <Empty
                title="No round matches"
                action={<Button onClick={() => setFilters(NO_FILTERS)}>Clear the filters</Button>}
              />
            )}
          </div>
          <SidePane pane={pane} onPane={setPane} onReveal={reveal}>
            <Inspector chosen={chosen} actions={actions} onReveal={reveal} />
          </SidePane>
        </div>
      )}
      <StatusBar onForeignUndo={() => setTask({ kind: 'undo' })} />
      {task && <TaskDialog task={task} onClose={() => setTask(undefined)} />}
    </div>
  );
}

function NothingYet() {
  const { schedule, plan } = useBoard();
  const entered = enteredEvents(schedule, plan).length;
  return (
    <div className={styles.nothing}>
      <Empty title="Nothing is scheduled yet">
        {entered > 0
          ? `There are entries in ${count(entered, 'event')}. Build timetable makes their rounds and puts the whole day in order.`
          : 'Rounds are made from entries. Come back once couples have entered your events.'}
      </Empty>
    </div>
  );
}
