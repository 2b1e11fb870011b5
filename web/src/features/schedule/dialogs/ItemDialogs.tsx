import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { FieldRow } from '@/shared/ui/Field';
import { useBoard } from '../plan/board';
import { toWallTime, wallMinute } from '../plan/days';
import type { RoundRow, Row } from '../plan/rows';
import { EditDialog } from './EditDialog';
import { FloorField, NumberField, PlaceField, TimeField, whole } from './fields';

interface About<Subject> {
  row: Subject;
  onClose: () => void;
}

export function AdjustRound({ row: { id, title, round, planned }, onClose }: About<RoundRow>) {
  const saved = { recall: String(round.recallSize ?? ''), heats: String(planned?.heats ?? '') };
  const [recall, setRecall] = useState(saved.recall);
  const [heats, setHeats] = useState(saved.heats);
  // Only what was changed is sent, or heats that follow the field would become fixed.
  const recallSize = recall === saved.recall ? undefined : whole(recall);
  const heatCount = heats === saved.heats ? undefined : whole(heats);
  return (
    <EditDialog
      title={title}
      submitLabel="Save"
      edit={
        (recallSize ?? heatCount) === undefined
          ? undefined
          : { kind: 'adjustRound', roundId: id, recallSize, heats: heatCount }
      }
      onClose={onClose}
    >
      {planned?.couples != null && <p>It is planned for {count(planned.couples, 'couple')}.</p>}
      <FieldRow>
        {round.roundNumber > 0 && (
          <NumberField label="Couples to recall" required value={recall} onChange={setRecall} />
        )}
        <NumberField label="Heats" required value={heats} onChange={setHeats} />
      </FieldRow>
    </EditDialog>
  );
}

export function SkipRound({ row, onClose }: About<RoundRow>) {
  return (
    <EditDialog
      title="Skip this round"
      submitLabel="Skip round"
      edit={{ kind: 'skipRound', roundId: row.id, skipped: true }}
      onClose={onClose}
    >
      <p>
        Everyone in <strong>{row.title}</strong> goes through without dancing. It stays on the
        schedule, marked as skipped.
      </p>
    </EditDialog>
  );
}

export function RemoveItem({ row, onClose }: About<Row>) {
  return (
    <EditDialog
      title={row.round ? 'Delete this round' : 'Delete from the schedule'}
      submitLabel="Delete"
      danger
      edit={{ kind: 'removeItem', itemId: row.id }}
      onClose={onClose}
    >
      <p>
        <strong>{row.title}</strong> leaves the schedule.{' '}
        {row.round && 'Its couples go to the event’s next round, and the rounds are renamed.'}
      </p>
    </EditDialog>
  );
}

export function PinStart({ row: { id, title, planned, interval }, onClose }: About<Row>) {
  const { timeZone } = useBoard().competition;
  const pinned = planned?.pinned?.slice(0, 16);
  const [at, setAt] = useState(pinned ?? (planned ? wallMinute(planned.start, timeZone) : ''));
  return (
    <EditDialog
      title="Pin the start"
      submitLabel="Pin"
      edit={at && at !== pinned ? { kind: 'pin', itemId: id, at: toWallTime(at) } : undefined}
      extra={(save) =>
        pinned &&
        interval?.kind !== 'session' && (
          <Button onClick={() => save({ kind: 'pin', itemId: id, at: null })}>Unpin</Button>
        )
      }
      onClose={onClose}
    >
      <p>
        <strong>{title}</strong> keeps this time, even if the day runs ahead. What follows is timed
        from it.
      </p>
      <TimeField label="Starts at" required value={at} onChange={setAt} />
    </EditDialog>
  );
}

export function MoveItems({ moving, onClose }: { moving: Row[]; onClose: () => void }) {
  const { rows } = useBoard();
  const itemIds = moving.map(({ id }) => id);
  const [here] = useState(rows[rows.findIndex(({ id }) => id === itemIds.at(-1)) + 1]?.id ?? '');
  const [before, setBefore] = useState(here);
  const [floor, setFloor] = useState('');
  const changed = before !== here || floor || moving.length > 1;
  return (
    <EditDialog
      title={moving.length > 1 ? `Move ${moving.length} items` : `Move ${moving[0]?.title}`}
      submitLabel="Move"
      edit={
        changed
          ? { kind: 'move', itemIds, beforeId: before || null, floorId: floor || undefined }
          : undefined
      }
      onClose={onClose}
    >
      <PlaceField value={before} onChange={setBefore} without={moving} />
      <FloorField value={floor} onChange={setFloor} none="The same floor" />
    </EditDialog>
  );
}
