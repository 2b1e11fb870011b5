import { useState } from 'react';
import { count } from '@/domain/competition/words';
import type { Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { generateMissingRounds, generateRounds } from '../api/actions';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';

interface Props {
  events: Schemas['PublicEvent'][];
  rounds: Round[];
  openEventId: string | undefined;
  /** This event's rounds, the open one perhaps among them, are about to be replaced. */
  onPlanning: (eventId: string) => void;
}

export function PlanRounds(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <KeyButton variant="quiet" shortcut="G" onPress={() => setOpen(true)}>
        Plan rounds
      </KeyButton>
      {open && <PlanDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PlanDialog({
  events,
  rounds,
  openEventId,
  onPlanning,
  onClose,
}: Props & { onClose: () => void }) {
  const planned = new Set(rounds.map(({ eventId }) => eventId));
  const missing = events.filter(({ id }) => !planned.has(id));
  const [firstEventId] = useState(openEventId ?? events[0]?.id ?? '');
  const form = useForm({
    saved: { eventId: firstEventId, count: '' },
    save: ({ values: { eventId, count } }) => {
      onPlanning(eventId);
      return generateRounds(eventId, count ? Number(count) : undefined);
    },
    onDone: onClose,
  });
  const planningAll = useWrite(generateMissingRounds, { onDone: onClose });
  const current = rounds.filter((round) => round.eventId === form.values.eventId);
  const begun = current.some(({ startedAt }) => startedAt);

  return (
    <Dialog title="Plan rounds" onClose={onClose}>
      <Form
        form={form}
        submitLabel={current.length > 0 ? 'Replace its rounds' : 'Make its rounds'}
        ready={!begun && !planningAll.busy}
      >
        {missing.length > 0 && (
          <div className={forms.line}>
            {count(missing.length, 'event has', 'events have')} no rounds.
            <Button
              size="small"
              busy={planningAll.busy}
              disabled={form.write.busy}
              onClick={() => planningAll.run()}
            >
              Plan all missing
            </Button>
          </div>
        )}
        {planningAll.failure && <Notice tone="bad">{planningAll.failure}</Notice>}
        <SelectField
          label="Event"
          data-autofocus
          {...form.field('eventId')}
          hint={
            begun
              ? 'This event has begun, so its rounds stay.'
              : `Now: ${current.map(({ name }) => name).join(', ') || 'no rounds'}.`
          }
        >
          {events.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Number of rounds"
          hint="Counting the final. Leave it empty to suit the entries."
          type="number"
          min={1}
          {...form.field('count')}
        />
      </Form>
    </Dialog>
  );
}
