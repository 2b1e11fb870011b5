import { useQueries, useQuery } from '@tanstack/react-query';
import { coupleNames, coupleSchools, useEventCouples } from '@/domain/competition/couples';
import { placeName, schoolPlace } from '@/domain/competition/places';
import { useCouples } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { useClock } from '@/domain/floor/time';
import { EventMarks } from '@/domain/marks/EventMarks';
import {
  staffMarksQuery,
  staffResultsQuery,
  type PostedEvent,
} from '@/domain/scrutineering/results';
import { Awaiting } from '@/shared/ui/States';
import type { Choosing } from '../choice';
import styles from '../paper/paper.module.css';
import { Printout } from '../paper/Printout';
import { Heading, Running, Sheet, Table } from '../paper/Sheet';
import { chosenEvents, EventPicker } from '../pickers';

const whyNone = (posted: unknown[]) =>
  posted.length > 0 ? 'No posted final matches this choice.' : 'No final has been posted yet.';

function secrecy(events: PostedEvent[]): string | false {
  const secret = events.filter(({ released }) => !released).length;
  return secret > 0 && `This includes ${count(secret, 'final')} not yet released.`;
}

function AsOf({ at }: { at: number }) {
  const clock = useClock();
  return (
    <p>
      As of {clock.day(at)}, {clock.time(at)}
    </p>
  );
}

export function Placings(choosing: Choosing) {
  const query = useQuery(staffResultsQuery);
  const couples = useCouples();
  if (!query.data || !couples.data) return <Awaiting query={query.data ? couples : query} />;

  const events = chosenEvents(query.data.events, choosing.choice.event);
  const page = (
    <Sheet key="placings">
      <Heading title="Placings">
        <AsOf at={query.dataUpdatedAt} />
      </Heading>
      <Table title="Placings in the finals" columns={['Place', 'Number', 'Couple', 'School']}>
        {events.map((event) => (
          <FinalRows key={event.id} event={event} />
        ))}
      </Table>
    </Sheet>
  );
  return (
    <Printout
      options={<EventPicker events={query.data.events} {...choosing} />}
      amount={count(events.length, 'final')}
      warning={secrecy(events)}
      whenEmpty={whyNone(query.data.events)}
      pages={events.length > 0 ? [page] : []}
    />
  );
}

function FinalRows({ event }: { event: PostedEvent }) {
  const coupleOf = useEventCouples(event.id);
  return (
    <tbody>
      <tr className={styles.group}>
        <th scope="rowgroup" colSpan={4}>
          {event.name} {event.correctedAt && '(corrected)'}
        </th>
      </tr>
      {event.placings.map(({ number, ...place }) => (
        <tr key={number}>
          <td>{placeName(place)}</td>
          <th scope="row">{number}</th>
          <td>{coupleNames(coupleOf(number))}</td>
          <td>{coupleSchools(coupleOf(number))}</td>
        </tr>
      ))}
    </tbody>
  );
}

export function SchoolStandings() {
  const query = useQuery(staffResultsQuery);
  if (!query.data) return <Awaiting query={query} />;

  const { schools, points, events } = query.data;
  const page = (
    <Sheet key="standings">
      <Heading title="School standings">
        <AsOf at={query.dataUpdatedAt} />
      </Heading>
      <Table
        title={`After ${count(events.length, 'final')}, each worth ${points.join('-')} points from first place down`}
        columns={['Rank', 'School', 'Placings', 'Points']}
      >
        <tbody>
          {schools.map((school) => (
            <tr key={school.name}>
              <td>{placeName(schoolPlace(schools, school.rank))}</td>
              <th scope="row">{school.name}</th>
              <td>{school.finals.length}</td>
              <td className={styles.number}>{school.points}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Sheet>
  );
  return (
    <Printout
      amount={count(schools.length, 'school')}
      warning={secrecy(events)}
      whenEmpty="A school scores when its dancers place in a final."
      pages={schools.length > 0 ? [page] : []}
    />
  );
}

export function FullMarks(choosing: Choosing) {
  const query = useQuery(staffResultsQuery);
  const couples = useCouples();
  const events = chosenEvents(query.data?.events ?? [], choosing.choice.event);
  const marks = useQueries({ queries: events.map(staffMarksQuery) });
  const awaited = [couples, ...marks].find(({ data }) => !data);
  if (!query.data || awaited) return <Awaiting query={awaited ?? query} />;

  const pages = events.flatMap((event, index) => {
    const results = marks[index]?.data;
    if (!results) return [];
    return (
      <Sheet key={event.id}>
        <Heading title={`${event.name}${event.correctedAt ? ' (corrected)' : ''}`}>
          <AsOf at={query.dataUpdatedAt} />
        </Heading>
        <Running title={`Places and marks in ${event.name}`}>
          <EventMarks results={results} />
        </Running>
      </Sheet>
    );
  });
  return (
    <Printout
      options={<EventPicker events={query.data.events} {...choosing} />}
      amount={count(pages.length, 'event')}
      warning={secrecy(events)}
      whenEmpty={whyNone(query.data.events)}
      pages={pages}
    />
  );
}
