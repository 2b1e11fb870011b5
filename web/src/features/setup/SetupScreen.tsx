import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSchedule } from '@/domain/competition/queries';
import { catalogueQuery } from '@/domain/entries/offer';
import { messageOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, OfflineNotice } from '@/shared/ui/States';
import { type Outcome, useOutcome } from '@/shared/ui/useOutcome';
import { addTemplate } from './api/changes';
import { entriesNow, useEntryCounts } from './api/queries';
import { AddEvents } from './forms/AddEvents';
import { ConfirmDelete, ConfirmMerge } from './forms/Confirm';
import { EditEvent } from './forms/EditEvent';
import { SetLevel } from './forms/SetLevel';
import { SplitEvent } from './forms/SplitEvent';
import { EventGrid } from './grid/EventGrid';
import { GuessedLevels } from './grid/GuessedLevels';
import { SelectionBar } from './grid/SelectionBar';
import { Start } from './Start';
import type { Cell, Event } from './types';
import { UploadEntries } from './UploadEntries';

type Task =
  | { kind: 'add'; cell?: Cell }
  | { kind: 'upload' }
  | { kind: 'level'; events: Event[] }
  | { kind: 'edit' | 'split'; event: Event }
  | { kind: 'delete' | 'merge'; events: Event[] };

export default function SetupScreen() {
  const schedule = useSchedule();
  const catalogue = useQuery(catalogueQuery);
  const counts = useEntryCounts();
  const outcome = useOutcome();
  const [task, setTask] = useState<Task>();
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const events = schedule.data?.events ?? [];
  const selected = events.filter(({ id }) => selectedIds.includes(id));

  const close = () => setTask(undefined);
  const onDone = (done: Outcome) => {
    close();
    setSelectedIds([]);
    outcome.report(done);
  };
  const template = useWrite(addTemplate, {
    onDone,
    onFail: outcome.fail,
  });
  // The confirmation says how many entries are at stake, so they are counted again first.
  const bulk = useWrite(
    ({ events }: Extract<Task, { kind: 'delete' | 'merge' }>) => entriesNow(events),
    {
      onDone: (_, task) => setTask(task),
      onFail: (error) => {
        close();
        outcome.refuse(messageOf(error));
      },
    },
  );

  if (!schedule.data || !catalogue.data || !counts.data) {
    return (
      <AdminPage title="Events">
        <Awaiting query={!schedule.data ? schedule : !catalogue.data ? catalogue : counts} />
      </AdminPage>
    );
  }
  const { rounds } = schedule.data;
  const dialog = { catalogue: catalogue.data, onDone, onClose: close };
  const add = (cell?: Cell) => setTask({ kind: 'add', cell });
  const edit = (event: Event) => setTask({ kind: 'edit', event });
  const level = (events: Event[]) => setTask({ kind: 'level', events });
  const upload = () => setTask({ kind: 'upload' });

  return (
    <AdminPage
      title="Events"
      lead={
        events.length > 0
          ? 'Open an event to change it. Select several to merge them, set their level or delete them.'
          : 'What couples can enter: a level, a style and one or more dances.'
      }
      actions={
        events.length > 0 && (
          <>
            <Button onClick={upload}>Upload entries</Button>
            <Button variant="primary" onClick={() => add()}>
              Add events
            </Button>
          </>
        )
      }
    >
      <OfflineNotice />
      {outcome.view}
      {events.length === 0 ? (
        <Start
          catalogue={catalogue.data}
          busy={template.busy}
          onTemplate={() => template.run()}
          onAdd={() => add()}
          onUpload={upload}
        />
      ) : (
        <>
          <GuessedLevels events={events} onSet={level} />
          <EventGrid
            catalogue={catalogue.data}
            events={events}
            counts={counts.data}
            selected={selected}
            onSelect={(chosen) => {
              outcome.clear();
              setSelectedIds(chosen.map(({ id }) => id));
            }}
            onAdd={add}
            onEdit={edit}
          >
            <Button
              size="small"
              variant="quiet"
              busy={template.busy}
              onClick={() => template.run()}
            >
              Add the collegiate template
            </Button>
          </EventGrid>
        </>
      )}
      {selected.length > 0 && (
        <SelectionBar
          selected={selected}
          busy={bulk.busy}
          onAct={(kind) => bulk.run({ kind, events: selected })}
          onLevel={() => level(selected)}
          onClear={() => setSelectedIds([])}
        />
      )}

      {task?.kind === 'add' && <AddEvents {...dialog} events={events} cell={task.cell} />}
      {task?.kind === 'edit' && (
        <EditEvent
          {...dialog}
          events={events}
          event={events.find(({ id }) => id === task.event.id) ?? task.event}
          begun={rounds.some(({ eventId, startedAt }) => eventId === task.event.id && startedAt)}
          deleting={bulk.busy}
          onSplit={() => setTask({ kind: 'split', event: task.event })}
          onDelete={() => bulk.run({ kind: 'delete', events: [task.event] })}
        />
      )}
      {task?.kind === 'level' && <SetLevel {...dialog} events={events} chosen={task.events} />}
      {task?.kind === 'split' && (
        <SplitEvent {...dialog} event={task.event} entries={counts.data[task.event.id] ?? 0} />
      )}
      {task?.kind === 'delete' && <ConfirmDelete {...dialog} {...task} counts={counts.data} />}
      {task?.kind === 'merge' && <ConfirmMerge {...dialog} {...task} counts={counts.data} />}
      {task?.kind === 'upload' && <UploadEntries onClose={close} />}
    </AdminPage>
  );
}
