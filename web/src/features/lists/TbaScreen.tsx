import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useMemo, useState } from 'react';
import type { Partnership } from '@/domain/competition/couples';
import { useCouples, useSchedule } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { meQuery } from '@/domain/entries/queries';
import type { Schemas } from '@/shared/api/types';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { AskDialog } from './AskDialog';
import { type Entry, fieldsOf, narrow } from './entries';
import { ListPage, NoMatch, RegisterLink, Search } from './ListPage';
import { RequestsNotice } from './RequestsNotice';
import { SeekerRows } from './SeekerRows';
import { seekerOf } from './seekers';

const FILTERS = ['q', 'event', 'role'] as const;

export default function TbaScreen() {
  const schedule = useSchedule();
  const couples = useCouples();
  return (
    <ListPage title="Looking for a partner">
      {schedule.data && couples.data ? (
        <Seekers events={schedule.data.events} couples={couples.data.couples} />
      ) : (
        <Awaiting query={schedule.data ? couples : schedule} />
      )}
    </ListPage>
  );
}

function Seekers({
  events,
  couples,
}: {
  events: Schemas['PublicEvent'][];
  couples: Partnership[];
}) {
  const mine = useQuery(meQuery).data?.dancers;
  const [{ q, event, role }, change] = useFilters(FILTERS);
  const query = useDeferredValue(q.trim());
  const [asked, setAsked] = useState<Entry>();

  const fields = useMemo(
    () => fieldsOf(events, couples.filter(seekerOf)).filter(({ entries }) => entries.length > 0),
    [events, couples],
  );
  const found = useMemo(() => {
    const shown = event ? fields.filter((field) => field.event.key === event) : fields;
    return narrow(shown, query, ({ couple }) => !role || seekerOf(couple)?.role === role);
  }, [fields, event, role, query]);
  const dancers = new Set(
    found.flatMap(({ entries }) => entries.map(({ couple }) => seekerOf(couple)?.dancer.id)),
  );
  const seeker = asked && seekerOf(asked.couple);

  return (
    <>
      {mine && <RequestsNotice files={mine} />}
      {fields.length === 0 ? (
        <Empty title="Nobody needs a partner just now" action={<RegisterLink />}>
          Enter with “TBA” as your partner, and you will be listed here for others to ask.
        </Empty>
      ) : (
        <>
          <Search
            label="Search the TBA list"
            placeholder="Dancer, school or event"
            value={q}
            onChange={(q) => change({ q })}
            tally={`${count(dancers.size, 'dancer')} looking, in ${count(found.length, 'event')}`}
          >
            <SelectField
              label="Role"
              hideLabel
              value={role}
              onChange={({ target }) => change({ role: target.value })}
            >
              <option value="">Both roles</option>
              <option value="lead">Leads</option>
              <option value="follow">Follows</option>
            </SelectField>
            <SelectField
              label="Event"
              hideLabel
              value={event}
              onChange={({ target }) => change({ event: target.value })}
            >
              <option value="">All events</option>
              {events.map(({ key, name }) => (
                <option key={key} value={key}>
                  {name}
                </option>
              ))}
            </SelectField>
          </Search>
          {found.length > 0 ? (
            <SeekerRows fields={found} mine={mine} onAsk={setAsked} />
          ) : (
            <NoMatch onClear={() => change({ q: '', event: '', role: '' })} />
          )}
        </>
      )}
      {seeker && (
        <AskDialog
          seeker={seeker}
          events={events.filter(({ id }) => asked.couple.eventIds.includes(id))}
          chosenId={asked.event.id}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
