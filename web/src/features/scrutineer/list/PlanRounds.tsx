import { useState } from 'react';
import { count } from '@/domain/competition/words';
import type { Round } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { SelectField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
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
  const [eventId, setEventId] = useState(openEventId ?? events[0]?.id ?? '');
  const [wanted, setWanted] = useState('');
  const current = rounds.filter((round) => round.eventId === eventId);
  const begun = current.some(({ startedAt }) => startedAt);
  const action = useAction([eventId, wanted, begun]);

  return (
    <FormDialog
      title="Plan rounds"
      busy={action.busy}
      refusal={action.refusal}
      submitLabel={current.length > 0 ? 'Replace its rounds' : 'Make its rounds'}
      ready={!begun}
      onClose={onClose}
      onSubmit={() => {
        onPlanning(eventId);
        action.run(() => generateRounds(eventId, wanted ? Number(wanted) : undefined), onClose);
      }}
    >
      {missing.length > 0 && (
        <div className={forms.line}>
          {count(missing.length, 'event has', 'events have')} no rounds.
          <Button
            size="small"
            busy={action.busy}
            onClick={() => action.run(generateMissingRounds, onClose)}
          >
            Plan all missing
          </Button>
        </div>
      )}
      <SelectField
        label="Event"
        data-autofocus
        value={eventId}
        onChange={({ target }) => setEventId(target.value)}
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
        value={wanted}
        onChange={({ target }) => setWanted(target.value)}
      />
    </FormDialog>
  );
}
