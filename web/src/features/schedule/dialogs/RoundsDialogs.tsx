import { useState } from 'react';
import type { Event } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { SelectField } from '@/shared/ui/Field';
import { useBoard } from '../plan/board';
import { eventsWithoutRounds } from '../plan/events';
import { EditDialog } from './EditDialog';
import { NumberField, whole } from './fields';

export function GenerateRounds({ onClose }: { onClose: () => void }) {
  const { schedule, plan } = useBoard();
  const waiting = eventsWithoutRounds(schedule, plan);
  const [eventId, setEventId] = useState('');
  const [rounds, setRounds] = useState('');
  const chosen = eventId ? { eventIds: [eventId], count: whole(rounds) } : {};
  return (
    <EditDialog
      title="Generate rounds"
      submitLabel="Generate"
      edit={eventId || waiting.length > 0 ? { kind: 'generateRounds', ...chosen } : undefined}
      onClose={onClose}
    >
      <p>Each event gets as many rounds as its entries need, with their recalls and heats.</p>
      <EventField
        all={`Every event with entries and no rounds (${waiting.length})`}
        events={schedule.events}
        value={eventId}
        onChange={setEventId}
      />
      {eventId && (
        <NumberField
          label="Number of rounds"
          hint="Counting the final. Leave it empty to go by the entries."
          value={rounds}
          onChange={setRounds}
        />
      )}
    </EditDialog>
  );
}

export function ClearRounds({ onClose }: { onClose: () => void }) {
  const { events, rounds } = useBoard().schedule;
  const [eventId, setEventId] = useState('');
  const planned = new Set(rounds.map((round) => round.eventId));
  return (
    <EditDialog
      title="Clear rounds"
      submitLabel="Clear"
      danger
      edit={{ kind: 'clearRounds', eventIds: eventId ? [eventId] : undefined }}
      onClose={onClose}
    >
      <p>The rounds leave the schedule. Entries stay, and so does any event that has begun.</p>
      <EventField
        all="Every event that has not begun"
        events={events.filter(({ id }) => planned.has(id))}
        value={eventId}
        onChange={setEventId}
      />
    </EditDialog>
  );
}

interface EventFieldProps {
  all: string;
  events: Event[];
  value: string;
  onChange: (eventId: string) => void;
}

function EventField({ all, events, value, onChange }: EventFieldProps) {
  const entries = new Map(useBoard().plan.entries.map((each) => [each.eventId, each.count]));
  return (
    <SelectField label="Events" value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{all}</option>
      {events.map(({ id, name }) => (
        <option key={id} value={id}>
          {name} ({count(entries.get(id) ?? 0, 'couple')})
        </option>
      ))}
    </SelectField>
  );
}
