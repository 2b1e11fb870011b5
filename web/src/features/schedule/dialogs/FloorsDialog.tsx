import { useState } from 'react';
import { formError } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Edit } from '../plan/api';
import { useBoard } from '../plan/board';
import styles from './dialogs.module.css';
import { useSaving } from './useSaving';

export function FloorsDialog({ onClose }: { onClose: () => void }) {
  const { schedule } = useBoard();
  const saving = useSaving();
  const save = (edit: Edit, onSuccess?: () => void) => {
    if (!saving.isPending) saving.mutate(edit, { onSuccess });
  };
  const [name, setName] = useState('');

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
          save={save}
        />
      ))}
      <form
        className={styles.floor}
        aria-busy={saving.isPending}
        onSubmit={(event) => {
          event.preventDefault();
          save({ kind: 'addFloor', name }, () => setName(''));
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
      {saving.error && <Notice tone="bad">{formError(saving.error, [])}</Notice>}
    </Dialog>
  );
}

interface LineProps {
  floor: Schemas['Floor'];
  removable: boolean;
  save: (edit: Edit, onSuccess?: () => void) => void;
}

function FloorLine({ floor, removable, save }: LineProps) {
  const [name, setName] = useState<string>();
  const renamed = name !== undefined && name !== floor.name;
  return (
    <form
      className={styles.floor}
      onSubmit={(event) => {
        event.preventDefault();
        if (renamed)
          save({ kind: 'renameFloor', floorId: floor.id, name }, () => setName(undefined));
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
