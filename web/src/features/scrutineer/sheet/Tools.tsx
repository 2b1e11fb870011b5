import { isDone, isUnderWay } from '@/domain/competition/schedule';
import { moveRound } from '@/domain/scrutineering/actions';
import type { Round, Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { useSettled } from '@/shared/ui/useSettled';
import { allSlots, wantingSlot } from '../cards/cards';
import { KeyButton } from '../keys/KeyButton';
import type { Opening } from '../rulings/form';
import type { Action, CardSlot } from '../types';
import styles from './sheet.module.css';

/** A dialog. */
export type Tool = 'scratch' | 'manual' | 'setup' | { type: CardSlot } | { rule: Opening };

interface AmendingProps {
  sheet: Sheet;
  onPick: (tool: Tool) => void;
}

/** The ways to change a round's marks and field, before posting or in a correction. */
export function AmendingTools({ sheet, onPick }: AmendingProps) {
  const canScore = useCan('scrutineer');
  const { state, isFinal, couples } = sheet;
  const slot = wantingSlot(sheet) ?? allSlots(sheet)[0];
  if (isDone(sheet)) return null;

  const pick = (name: string, shortcut: string, tool: Tool) => (
    <KeyButton variant="quiet" shortcut={shortcut} onPress={() => onPick(tool)}>
      {name}
    </KeyButton>
  );
  return (
    <>
      {canScore && isUnderWay(sheet) && slot && pick('Type a card', 'C', { type: slot })}
      {couples.length > 0 && pick('Scratch or restore', 'X', 'scratch')}
      {state !== 'empty' && pick('Ruling', 'L', { rule: {} })}
      {canScore && state === 'marked' && !isFinal && pick('Recall by hand', 'M', 'manual')}
    </>
  );
}

interface Props extends AmendingProps {
  round: Round;
  action: Action;
  onCorrect: () => void;
}

/** Everything off the usual path of start, post and release. */
export function Tools({ round, sheet, action, onPick, onCorrect }: Props) {
  const canScore = useCan('scrutineer');
  const { state, isFinal } = sheet;
  const settled = useSettled(state);
  const onFloor = isUnderWay(sheet);
  const over = isDone(sheet);
  const reopens = state === 'skipped' || (state === 'posted' && !sheet.announced);

  const move = (name: string, verb: 'stop' | 'skip' | 'reopen', shortcut?: string) => (
    <KeyButton
      variant="quiet"
      shortcut={shortcut}
      disabled={action.busy || !settled}
      onPress={() => action.run(() => moveRound(round.id, verb))}
    >
      {name}
    </KeyButton>
  );

  return (
    <div className={styles.tools}>
      <AmendingTools sheet={sheet} onPick={onPick} />
      {(onFloor || state === 'empty') && (
        <KeyButton variant="quiet" shortcut="E" onPress={() => onPick('setup')}>
          {isFinal ? 'Panel' : 'Panel and recall'}
        </KeyButton>
      )}
      {canScore &&
        !over &&
        !round.startedAt &&
        !onFloor &&
        !isFinal &&
        move('Skip: everyone advances', 'skip')}
      {canScore &&
        state === 'running' &&
        sheet.cards.length === 0 &&
        move('Stop round', 'stop', 'U')}
      {canScore && state === 'posted' && (
        <>
          <KeyButton variant="quiet" shortcut="O" onPress={onCorrect}>
            Correct
          </KeyButton>
          <small>See what a change would do, then confirm it.</small>
        </>
      )}
      {canScore && reopens && move('Reopen', 'reopen', 'U')}
      {canScore && reopens && state === 'posted' && (
        <small>Take the posting back at once, if nothing has followed it.</small>
      )}
    </div>
  );
}
