import { moveRound } from '@/domain/scrutineering/actions';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { useSettled } from '@/shared/ui/useSettled';
import { KeyButton } from '../keys/KeyButton';
import type { Action } from '../types';

interface Props {
  next: Round;
  action: Action;
  open: (roundId: string) => void;
}

/** A round that already has its couples and its panel is started from the sheet before it. */
export function StartNext({ next, action, open }: Props) {
  const canScore = useCan('scrutineer');
  const settled = useSettled(next.id);
  if (!canScore || next.state !== 'initialized' || !next.desk?.panel.length) return null;
  return (
    <KeyButton
      size="medium"
      shortcut="S"
      title={titleOf(next)}
      disabled={!settled || action.busy}
      onPress={() => action.run(() => moveRound(next.id, 'start').then(() => open(next.id)))}
    >
      Start next
    </KeyButton>
  );
}
