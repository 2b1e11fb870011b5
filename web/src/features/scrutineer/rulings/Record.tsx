import { useClock } from '@/domain/floor/time';
import type { Sheet } from '@/domain/scrutineering/types';
import { KeyButton } from '../keys/KeyButton';
import type { Action, Edits } from '../types';
import styles from './rulings.module.css';

interface Props {
  sheet: Sheet;
  action: Action;
  onUndo: Edits['undoRuling'];
}

export function Rulings({ sheet, action, onUndo }: Props) {
  const { when } = useClock();
  const open = sheet.state !== 'posted' && sheet.state !== 'skipped';
  if (sheet.rulings.length === 0) return null;
  return (
    <section className={styles.record} aria-label="Rulings">
      <h3 className="eyebrow">Rulings</h3>
      <ul>
        {sheet.rulings.map(({ id, ruling, text, reason, madeAt, undoneAt }) => (
          <li key={id}>
            <time dateTime={madeAt}>{when(madeAt)}</time>
            <p>
              {undoneAt ? <s>{text}</s> : <b>{text}</b>} <span>{reason}</span>
            </p>
            {undoneAt ? (
              <small>Undone {when(undoneAt)}</small>
            ) : (
              open &&
              ruling.kind !== 'entryCorrection' && (
                <KeyButton
                  variant="quiet"
                  aria-label={`Undo: ${text}`}
                  disabled={action.busy}
                  onPress={() => action.run(() => onUndo(id))}
                >
                  Undo
                </KeyButton>
              )
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Corrections({ sheet }: { sheet: Sheet }) {
  const { when } = useClock();
  if (sheet.corrections.length === 0) return null;
  return (
    <section className={styles.record} aria-label="Past corrections">
      <h3 className="eyebrow">Past corrections</h3>
      <ul>
        {sheet.corrections.map(({ at, reason }) => (
          <li key={at}>
            <time dateTime={at}>{when(at)}</time>
            <p>{reason}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
