import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { scratchCouples } from '@/domain/scrutineering/actions';
import { useAction } from '@/domain/scrutineering/useAction';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { UndoBar } from '@/shared/ui/UndoBar';
import type { DeckCouple } from '../types';
import { isMissing } from './heats';
import styles from './LineUp.module.css';

interface Props {
  roundId: string;
  couples: DeckCouple[];
  /** This must not overtake them. */
  tapsWaiting: boolean;
}

/** One request in place of many taps, so that the event is planned again only once. */
export function ManyAtOnce({ roundId, couples, tapsWaiting }: Props) {
  const idsOf = (some: DeckCouple[]) => some.flatMap(({ entryId }) => entryId ?? []);
  const missing = idsOf(couples.filter(isMissing));
  const out = idsOf(couples.filter(({ scratched }) => scratched));
  const action = useAction(out);
  const [last, setLast] = useState<string[]>();
  const disabled = tapsWaiting || action.busy;

  const send = (entryIds: string[], scratched: boolean) =>
    action.run(
      () => scratchCouples(roundId, entryIds, scratched),
      () => setLast(scratched ? entryIds : undefined),
    );

  return (
    <>
      {action.refusal && <Notice tone="bad">{action.refusal}</Notice>}
      {(missing.length > 1 || out.length > 1) && (
        <div className={styles.many}>
          {out.length > 1 && (
            <Button size="large" disabled={disabled} onClick={() => send(out, false)}>
              Restore all {out.length}
            </Button>
          )}
          {missing.length > 1 && (
            <Button
              size="large"
              disabled={disabled}
              // The second half of a double tap on "Restore all" would land here.
              onClick={({ detail }) => detail <= 1 && send(missing, true)}
            >
              Scratch the {missing.length} missing
            </Button>
          )}
        </div>
      )}
      {last && (
        <UndoBar onUndo={() => send(last, false)} onClose={() => setLast(undefined)}>
          Scratched {count(last.length, 'couple')}.
        </UndoBar>
      )}
    </>
  );
}
