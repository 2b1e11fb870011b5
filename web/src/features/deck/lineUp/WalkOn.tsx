import { useState } from 'react';
import type { Partnership } from '@/domain/competition/couples';
import { useCouples } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { PlainForm } from '@/shared/form/PlainForm';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextField } from '@/shared/ui/Field';
import type { DeckCouple } from '../types';
import { dancingCount, type Heat } from './heats';
import styles from './LineUp.module.css';

interface Props {
  couples: DeckCouple[];
  heats: Heat[];
  onAdd: (number: number, heat: number | undefined) => void;
  onClose: () => void;
}

export function WalkOn({ couples, heats, onAdd, onClose }: Props) {
  const partnerships = useCouples().data?.couples ?? [];
  const [typed, setTyped] = useState('');
  const [heat, setHeat] = useState('');
  const number = Number(typed);

  function add(): void {
    onAdd(number, Number(heat) || undefined);
    onClose();
  }

  return (
    <Dialog title="Walk-on" onClose={onClose}>
      <PlainForm onSubmit={add} submitLabel="Add and check in" ready={typed !== ''}>
        <TextField
          label="Number"
          className={styles.number}
          hint={typed ? whoWears(number, couples, partnerships) : 'The one on the lead’s back.'}
          inputMode="numeric"
          enterKeyHint="done"
          autoComplete="off"
          maxLength={5}
          data-autofocus
          value={typed}
          onChange={({ target }) => setTyped(target.value.replace(/\D/g, ''))}
        />
        {heats.length > 1 && (
          <SelectField label="Heat" value={heat} onChange={({ target }) => setHeat(target.value)}>
            <option value="">Wherever there is room</option>
            {heats.map(({ heat, couples }) => (
              <option key={heat} value={heat}>
                Heat {heat} ({count(dancingCount(couples), 'couple')})
              </option>
            ))}
          </SelectField>
        )}
      </PlainForm>
    </Dialog>
  );
}

/** Catches a slip of the finger before it becomes an entry. */
function whoWears(number: number, couples: DeckCouple[], partnerships: Partnership[]): string {
  const entered = couples.find((couple) => couple.number === number);
  if (entered?.scratched) return `${number} is scratched from this round, and will be restored.`;
  if (entered) return `${number} is already in this round.`;
  const lead = partnerships.find((one) => one.number === number)?.lead;
  return lead
    ? `${number} is worn by ${[lead.name, lead.school].filter(Boolean).join(', ')}.`
    : 'A new number. An organizer can add the names later.';
}
