import { tieOf } from '@/domain/scrutineering/tie';
import type { Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import forms from '../forms.module.css';
import { Key } from '../keys/KeyButton';
import { useKey } from '../keys/useKey';

interface Props {
  sheet: Sheet;
  chosen: number | undefined;
  onChoose: (size: number) => void;
}

/** The cuts either side of a tie. */
export function Cuts({ sheet, chosen, onChoose }: Props) {
  const canScore = useCan('scrutineer');
  const tie = tieOf(sheet);
  if (!tie) return null;
  return (
    <fieldset className={forms.choices} aria-label="Cut" disabled={!canScore}>
      {sheet.cuts.map((cut, index) => (
        <CutChoice
          key={cut.size}
          size={cut.size}
          note={`${cut.minTotal > tie.total ? 'without' : 'with'} the ${tie.numbers.length} tied couples`}
          shortcut={canScore ? String(index + 1) : undefined}
          checked={cut.size === chosen}
          onChoose={() => onChoose(cut.size)}
        />
      ))}
    </fieldset>
  );
}

interface CutProps {
  size: number;
  note: string;
  shortcut: string | undefined;
  checked: boolean;
  onChoose: () => void;
}

function CutChoice({ size, note, shortcut, checked, onChoose }: CutProps) {
  useKey(shortcut, onChoose);
  return (
    <label>
      <input
        type="radio"
        name="cut"
        aria-keyshortcuts={shortcut}
        checked={checked}
        onChange={onChoose}
      />
      <b>Recall {size}</b> <small>{note}</small>
      {shortcut && <Key>{shortcut}</Key>}
    </label>
  );
}
