import { Fragment } from 'react';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import { dancing } from '@/domain/competition/schedule';
import { dancesUnsaid, dateRange } from '@/domain/competition/words';
import { agendaOf, floorName, isRound, type RoundItem, timeOf } from '@/domain/floor/agenda';
import { useClock, useTimes } from '@/domain/floor/time';
import { Awaiting } from '@/shared/ui/States';
import styles from '../paper/paper.module.css';
import { Printout } from '../paper/Printout';
import { Heading, Sheet, Table } from '../paper/Sheet';

const COLUMNS = ['Time', 'Event', 'Round', 'Couples', 'Recall'];

export function Programme() {
  const competition = useCompetition().data;
  const schedule = useSchedule();
  const times = useTimes();
  const clock = useClock();
  if (!schedule.data || !times.data) return <Awaiting query={schedule.data ? times : schedule} />;

  const lines = agendaOf(schedule.data)
    .filter((item) => !isRound(item) || item.round.state !== 'skipped')
    .map((item) => {
      const time = timeOf(times.data, item.id);
      const start = time?.estimated ?? time?.planned;
      return { item, time: start && clock.time(start), day: start && clock.day(start) };
    });
  const opensDay = (day: string, index: number) =>
    lines.findIndex((line) => line.day === day) === index;
  const occasion = [dateRange(competition?.startDate, competition?.endDate), competition?.location];

  const page = (
    <Sheet key="programme">
      <Heading title="Program">
        <p>{occasion.filter(Boolean).join(' · ')}</p>
      </Heading>
      <Table title="Times are estimates, and rounds may run early." columns={COLUMNS}>
        <tbody>
          {lines.map(({ item, time, day }, index) => (
            <Fragment key={item.id}>
              {day && opensDay(day, index) && (
                <tr className={styles.group}>
                  <th colSpan={COLUMNS.length}>{day}</th>
                </tr>
              )}
              <tr>
                <td className={styles.whole}>
                  {time}
                  <small>{floorName(schedule.data, item.floorId)}</small>
                </td>
                {isRound(item) ? (
                  <RoundCells item={item} />
                ) : (
                  <td colSpan={COLUMNS.length - 1}>
                    <b>{item.interval.title}</b>
                  </td>
                )}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </Table>
    </Sheet>
  );
  return (
    <Printout
      amount="the program"
      warning={
        lines.length > 0 &&
        !lines.some(({ time }) => time) &&
        'There are no times yet. Set a start under Schedule to print them.'
      }
      whenEmpty="The schedule has no rounds yet."
      pages={lines.length > 0 ? [page] : []}
    />
  );
}

function RoundCells({ item: { event, round } }: { item: RoundItem }) {
  return (
    <>
      <td>
        {event.name}
        <small>{dancesUnsaid(event)}</small>
      </td>
      <td className={styles.whole}>{round.name}</td>
      <td>{dancing(round).length || ''}</td>
      <td>{round.recallSize}</td>
    </>
  );
}
