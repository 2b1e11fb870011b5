import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { scratchCouples } from '@/domain/scrutineering/actions';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { UndoBar } from '@/shared/ui/UndoBar';
import type { DeckCouple } from '../types';
import { isMissing } from '../heats';
import styles from './LineUp.module.css';

interface Props {
  roundId: string;
  couples: DeckCouple[];
  /** Earlier taps are still queued, and must reach the server first. */
  tapsWaiting: boolean;
}

/** One request in place of many taps, so that the event is planned again only once. */
export function ManyAtOnce({ roundId, couples, tapsWaiting }: Props) {
  const idsOf = (some: DeckCouple[]) => some.flatMap(({ entryId }) => entryId ?? []);
  const missing = idsOf(couples.filter(isMissing));
  const out = idsOf(couples.filter(({ scratched }) => scratched));
  const [last, setLast] = useState<string[]>();
  const write = useWrite(
    ({ entryIds, scratched }: { entryIds: string[]; scratched: boolean }) =>
      scratchCouples(roundId, entryIds, scratched),
    {
      dependsOn: out,
      label: ({ entryIds, scratched }) =>
        `${scratched ? 'Scratch' : 'Restore'} ${count(entryIds.length, 'couple')}`,
      onDone: (_, { entryIds, scratched }) => setLast(scratched ? entryIds : undefined),
    },
  );
  const send = (entryIds: string[], scratched: boolean) => write.run({ entryIds, scratched });
  const disabled = tapsWaiting || write.busy;

  return (
    <>
      {write.failure && <Notice tone="bad">{write.failure}</Notice>}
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
