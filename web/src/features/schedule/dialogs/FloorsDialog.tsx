import { useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Edit } from '../plan/api';
import { useBoard } from '../plan/board';
import styles from './dialogs.module.css';
import { useEditWrite } from './useEditWrite';

export function FloorsDialog({ onClose }: { onClose: () => void }) {
  const { schedule } = useBoard();
  const [name, setName] = useState('');
  const write = useEditWrite(({ kind }) => kind === 'addFloor' && setName(''));

  return (
    <Dialog title="Floors" onClose={onClose} actions={<CloseButton>Done</CloseButton>}>
      <p className={styles.lead}>
        After adding a floor, build the timetable again or move rounds to it. The rounds of a
        removed floor go to the first.
      </p>
      {schedule.floors.map((floor) => (
        <FloorLine
          key={floor.id}
          floor={floor}
          removable={schedule.floors.length > 1}
          save={write.run}
        />
      ))}
      <form
        className={styles.floor}
        aria-busy={write.busy}
        onSubmit={(event) => {
          event.preventDefault();
          write.run({ kind: 'addFloor', name });
        }}
      >
        <TextField
          label="New floor"
          placeholder="Floor B"
          required
          data-autofocus
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit">Add floor</Button>
      </form>
      {write.failure && <Notice tone="bad">{write.failure}</Notice>}
    </Dialog>
  );
}

interface LineProps {
  floor: Schemas['Floor'];
  removable: boolean;
  save: (edit: Edit) => void;
}

function FloorLine({ floor, removable, save }: LineProps) {
  const [name, setName] = useState<string>();
  // Once saved, the field follows the floor's name again.
  if (name === floor.name) setName(undefined);
  const renamed = name !== undefined && name.trim() !== floor.name;
  return (
    <form
      className={styles.floor}
      onSubmit={(event) => {
        event.preventDefault();
        if (renamed) save({ kind: 'renameFloor', floorId: floor.id, name });
      }}
    >
      <TextField
        label={`Name of ${floor.name}`}
        hideLabel
        required
        value={name ?? floor.name}
        onChange={({ target }) => setName(target.value)}
      />
      {renamed && (
        <Button type="submit" variant="primary">
          Rename
        </Button>
      )}
      {removable && (
        <Button
          variant="quiet"
          aria-label={`Remove ${floor.name}`}
          onClick={() => save({ kind: 'removeFloor', floorId: floor.id })}
        >
          Remove
        </Button>
      )}
    </form>
  );
}
