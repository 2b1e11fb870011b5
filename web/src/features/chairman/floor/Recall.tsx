import { useState } from 'react';
import { dancing, isUnderWay } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { resizeRound } from '@/domain/scrutineering/actions';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import type { Outcomes } from '@/shared/ui/useOutcome';
import { setSkipped } from '../api';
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
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className={styles.recall} onClick={() => setOpen(true)}>
        Recall <b>{props.round.recallSize}</b>
      </Button>
      {open && <RecallDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function RecallDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const { round } = props;
  const form = useForm({
    saved: { recallSize: String(round.recallSize ?? '') },
    save: ({ values }) => resize(props, Number(values.recallSize)),
    onDone: onClose,
  });
  const field = dancing(round).length;
  return (
    <Dialog title={titleOf(round)} onClose={onClose}>
      <Form form={form}>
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
          onFocus={({ target }) => target.select()}
          {...form.field('recallSize')}
        />
      </Form>
    </Dialog>
  );
}

/** The server suggests recalling the whole field to say that the round need not be danced. */
export function Suggestion({ size, ...props }: Props & { size: number }) {
  const { round, outcome } = props;
  const field = dancing(round).length;
  const skips = size >= field && !isUnderWay(round);

  async function skip(): Promise<void> {
    await setSkipped(round.id, true);
    outcome.report({
      message: `${titleOf(round)} is skipped, and everyone advances.`,
      undo: () => setSkipped(round.id, false),
    });
  }

  const write = useWrite(() => (skips ? skip() : resize(props, size)), { dependsOn: size });

  return (
    <div className={styles.suggestion}>
      <p role="status">
        {write.failure ??
          `The field has shrunk to ${count(field, 'couple')}. ${
            skips
              ? 'They could all go to the next round.'
              : `Recalling ${size} would suit it better.`
          }`}
      </p>
      <Button busy={write.busy} onClick={() => write.run()}>
        {skips ? 'Skip the round' : `Recall ${size} instead`}
      </Button>
    </div>
  );
}
