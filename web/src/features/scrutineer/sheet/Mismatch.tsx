import type { Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { Notice } from '@/shared/ui/States';
import { mismatches } from '../cards/cards';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';
import type { Action, Edits } from '../types';
import styles from './sheet.module.css';

interface Props {
  sheet: Sheet;
  nameOf: (number: number) => string;
  action: Action;
  onScratch: Edits['scratch'];
}

/** Where a round's couples differ from the recall before it, with one action for each. */
export function Mismatch({ sheet, nameOf, action, onScratch }: Props) {
  const canScore = useCan('scrutineer');
  const { leftOut, notRecalled } = mismatches(sheet);
  const posted = sheet.state === 'posted';
  if (leftOut.length + notRecalled.length === 0) return null;

  const line = ({ entryId, number }: Sheet['couples'][number], scratch: boolean) => (
    <li key={entryId} className={forms.line}>
      <span>
        <b>{number}</b> {number !== null && nameOf(number)}:{' '}
        {scratch ? 'in this round, but no longer recalled.' : 'recalled, but not in this round.'}
      </span>
      {(canScore || !posted) && (
        <KeyButton
          disabled={action.busy}
          onPress={() => action.run(() => onScratch([entryId], scratch))}
        >
          {scratch ? `Take ${number} out` : `Add ${number}`}
        </KeyButton>
      )}
    </li>
  );
  return (
    <Notice tone="warn">
      <b>This round differs from the recall.</b>{' '}
      {posted && 'It stands as danced, unless you correct it.'}
      <ul className={styles.mismatches} aria-label="Differences from the recall">
        {leftOut.map((couple) => line(couple, false))}
        {notRecalled.map((couple) => line(couple, true))}
      </ul>
    </Notice>
  );
}
