import { expect, test } from 'vitest';
import { reduceCouples, reduceSchedule } from './reducers';

const round = (id, eventId, scheduleIndex) => ({ id, eventId, scheduleIndex });
const schedule = {
  events: [{ id: 'waltz' }, { id: 'jive' }],
  rounds: [round('w1', 'waltz', 1), round('j0', 'jive', 2), round('w0', 'waltz', 3)],
  standings: [{ eventId: 'waltz' }, { eventId: 'jive' }],
};
const ids = (items) => items.map(({ id }) => id);

test('a moved round takes its new place, and the others are untouched', () => {
  const { rounds } = reduceSchedule(schedule, { type: 'round', round: round('j0', 'jive', 9) });
  expect(ids(rounds)).toEqual(['w1', 'w0', 'j0']);
  expect(rounds[0]).toBe(schedule.rounds[0]);
  expect(ids(schedule.rounds)).toEqual(['w1', 'j0', 'w0']);
});

test('an event replaces all of its rounds', () => {
  const event = { id: 'waltz', name: 'Renamed' };
  const next = reduceSchedule(schedule, {
    type: 'event',
    event,
    rounds: [round('new', 'waltz', 0)],
  });
  expect(ids(next.rounds)).toEqual(['new', 'j0']);
  expect(next.events).toEqual([event, { id: 'jive' }]);
});

test('a new order moves rounds between places and floors, and replaces the intervals', () => {
  const order = { floors: [{ id: 'b' }], intervals: [{ id: 'lunch' }] };
  const rounds = [{ id: 'j0', floorId: 'b', scheduleIndex: 0.5 }];
  const next = reduceSchedule(schedule, { type: 'order', ...order, rounds });
  expect(ids(next.rounds)).toEqual(['j0', 'w1', 'w0']);
  expect(next.rounds[0]).toMatchObject({ eventId: 'jive', floorId: 'b' });
  expect(next).toMatchObject(order);
});

test('an event’s standings replace its own, and no other’s', () => {
  const standings = { eventId: 'waltz', groups: [] };
  const next = reduceSchedule(schedule, { type: 'standings', standings });
  expect(next.standings).toEqual([{ eventId: 'jive' }, standings]);
});

test('a removed event takes its rounds and standings with it', () => {
  const next = reduceSchedule(schedule, { type: 'eventRemoved', eventId: 'waltz' });
  expect([ids(next.events), ids(next.rounds)]).toEqual([['jive'], ['j0']]);
  expect(next.standings).toEqual([{ eventId: 'jive' }]);
});

test('a change from a later release is ignored', () => {
  expect(reduceSchedule(schedule, { type: 'unheardOf' })).toBe(schedule);
});

test('names are fetched again when couples change, and not when a round does', () => {
  const couples = { couples: [] };
  expect(reduceCouples(couples, { type: 'couples' })).toBe('refetch');
  expect(reduceCouples(couples, { type: 'round' })).toBe(couples);
});
