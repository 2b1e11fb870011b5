import type { Sheet } from '@/domain/scrutineering/types';
import { SelectField } from '@/shared/ui/Field';
import { danceName } from '../cards/cards';
import type { CardSlot } from '../types';
import styles from './paper.module.css';
import { judgeOf } from './slots';

interface Props {
  sheet: Sheet;
  slot: CardSlot;
  onChange: (slot: CardSlot) => void;
}

/** Whose card it is, with the letter boxed as in the corner of the printed sheet. */
export function SlotPicker({ sheet, slot, onChange }: Props) {
  return (
    <div className={styles.whose}>
      <SelectField
        label="Judge"
        value={slot.judgeId}
        onChange={({ target }) => onChange({ ...slot, judgeId: target.value })}
      >
        {sheet.panel.map(({ id, letter, name }) => (
          <option key={id} value={id}>
            {letter} · {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Dance"
        value={slot.danceId ?? ''}
        onChange={({ target }) => onChange({ ...slot, danceId: target.value || null })}
      >
        {sheet.slots.map(({ danceId }) => (
          <option key={danceId} value={danceId ?? ''}>
            {danceName(sheet, { ...slot, danceId })}
          </option>
        ))}
      </SelectField>
      <p className={styles.letter} aria-hidden>
        {judgeOf(sheet, slot)?.letter}
      </p>
    </div>
  );
}
