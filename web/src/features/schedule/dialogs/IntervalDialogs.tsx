import { useState } from 'react';
import { FieldRow, TextField } from '@/shared/ui/Field';
import type { Edit } from '../plan/api';
import { useBoard } from '../plan/board';
import { toWallTime, wallMinute } from '../plan/days';
import type { IntervalRow, Row } from '../plan/rows';
import { EditDialog } from './EditDialog';
import { FloorField, NumberField, PlaceField, TimeField, whole } from './fields';
import type { IntervalKind } from './task';

const STARTING_POINTS = {
  break: { heading: 'Add a break', title: 'Break', minutes: '15' },
  awards: { heading: 'Add awards', title: 'Awards', minutes: '15' },
  session: { heading: 'Add a session', title: 'Session', minutes: '' },
};

interface AddProps {
  interval: IntervalKind;
  before: Row | undefined;
  onClose: () => void;
}

export function AddInterval({ interval, before, onClose }: AddProps) {
  const { plan, competition } = useBoard();
  const start = STARTING_POINTS[interval];
  const soonest = before?.planned?.start ?? plan.outlook.finish;
  const [title, setTitle] = useState(start.title);
  const [minutes, setMinutes] = useState(start.minutes);
  const [at, setAt] = useState(soonest ? wallMinute(soonest, competition.timeZone) : '');
  const [beforeId, setBeforeId] = useState(before?.id ?? '');
  const [floor, setFloor] = useState('');

  const session = interval === 'session';
  const edit: Edit = {
    kind: 'addInterval',
    interval,
    title: title.trim() || undefined,
    beforeId: beforeId || null,
    ...(session
      ? { at: toWallTime(at) }
      : { minutes: whole(minutes), floorId: floor || undefined }),
  };

  return (
    <EditDialog
      title={start.heading}
      submitLabel="Add"
      edit={(session ? at : whole(minutes) !== undefined) ? edit : undefined}
      onClose={onClose}
    >
      {session && (
        <p>A session starts at a pinned time. Give it a later date to begin a new day.</p>
      )}
      <TextField label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
      {session ? (
        <TimeField label="Starts at" required value={at} onChange={setAt} />
      ) : (
        <FieldRow>
          <NumberField label="Minutes" required value={minutes} onChange={setMinutes} />
          <FloorField value={floor} onChange={setFloor} none="All floors" />
        </FieldRow>
      )}
      <PlaceField value={beforeId} onChange={setBeforeId} />
    </EditDialog>
  );
}

export function EditInterval({ row, onClose }: { row: IntervalRow; onClose: () => void }) {
  const { interval } = row;
  const [title, setTitle] = useState(interval.title);
  const [minutes, setMinutes] = useState(String(interval.minutes));
  const [floor, setFloor] = useState(interval.floorId ?? '');

  const changes = {
    ...(title !== interval.title && { title }),
    ...(whole(minutes) !== interval.minutes && { minutes: whole(minutes) }),
    ...((floor || null) !== interval.floorId && { floorId: floor || null }),
  };
  const ready = Object.keys(changes).length > 0 && whole(minutes) !== undefined;

  return (
    <EditDialog
      title={`Edit ${interval.title}`}
      submitLabel="Save"
      edit={ready ? { kind: 'editInterval', itemId: row.id, ...changes } : undefined}
      onClose={onClose}
    >
      <TextField
        label="Title"
        required
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      {interval.kind !== 'session' && (
        <FieldRow>
          <NumberField label="Minutes" required value={minutes} onChange={setMinutes} />
          <FloorField value={floor} onChange={setFloor} none="All floors" />
        </FieldRow>
      )}
    </EditDialog>
  );
}
