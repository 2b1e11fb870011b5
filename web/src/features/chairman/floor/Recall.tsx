import { useState } from 'react';
import { dancing, isUnderWay } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { resizeRound } from '@/domain/scrutineering/actions';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { setSkipped } from '../api';
import type { Outcomes } from '../types';
import styles from './floor.module.css';

interface Props {
  round: Round;
  outcome: Outcomes;
}

async function resize({ round, outcome }: Props, recallSize: number): Promise<void> {
  const { warnings } = await resizeRound(round.id, { recallSize });
  outcome.report({
    message: [`${titleOf(round)} recalls ${recallSize}.`, ...warnings].join(' '),
    undo: () => resizeRound(round.id, { recallSize: round.recallSize ?? undefined }),
  });
}

export function RecallSize(props: Props) {
  const { round } = props;
  const [typed, setTyped] = useState<string>();
  const action = useAction(typed);
  const close = () => setTyped(undefined);
  const field = dancing(round).length;
  return (
    <>
      <Button className={styles.recall} onClick={() => setTyped(String(round.recallSize ?? ''))}>
        Recall <b>{round.recallSize}</b>
      </Button>
      {typed !== undefined && (
        <FormDialog
          title={titleOf(round)}
          submitLabel="Save"
          busy={action.busy}
          refusal={action.refusal}
          onSubmit={() => action.run(() => resize(props, Number(typed)), close)}
          onClose={close}
        >
          <TextField
            label="Couples to recall"
            hint={[
              field > 0 && `From ${field}.`,
              isUnderWay(round) && 'The judges see the new number at once.',
            ]
              .filter(Boolean)
              .join(' ')}
            type="number"
            inputMode="numeric"
            min={1}
            required
            data-autofocus
            value={typed}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
        </FormDialog>
      )}
    </>
  );
}

/** The server suggests recalling the whole field to say that the round need not be danced. */
export function Suggestion({ size, ...props }: Props & { size: number }) {
  const { round, outcome } = props;
  const action = useAction(size);
  const field = dancing(round).length;
  const skips = size >= field && !isUnderWay(round);

  async function skip(): Promise<void> {
    await setSkipped(round.id, true);
    outcome.report({
      message: `${titleOf(round)} is skipped, and everyone advances.`,
      undo: () => setSkipped(round.id, false),
    });
  }

  return (
    <div className={styles.suggestion}>
      <p role="status">
        {action.refusal ??
          `The field has shrunk to ${count(field, 'couple')}. ${
            skips
              ? 'They could all go to the next round.'
              : `Recalling ${size} would suit it better.`
          }`}
      </p>
      <Button
        busy={action.busy}
        onClick={() => action.run(skips ? skip : () => resize(props, size))}
      >
        {skips ? 'Skip the round' : `Recall ${size} instead`}
      </Button>
    </div>
  );
}
