import { expect, test } from 'vitest';
import { agendaOf, runningOrder, soonest } from './agenda';

const ids = (items) => items.map(({ id }) => id).join(' ');

/** Listed a floor at a time, with a lunch that takes both. */
const ORDER = ['a1', 'a2', 'a3', 'b1', 'b2', 'lunch', 'a4'];
const place = (id) => ({ id, scheduleIndex: ORDER.indexOf(id), floorId: id[0] });
const schedule = {
  events: [{ id: 'waltz' }],
  rounds: ORDER.filter((id) => id !== 'lunch').map((id) => ({ ...place(id), eventId: 'waltz' })),
  intervals: [{ ...place('lunch'), kind: 'break', floorId: null }],
};

function times(minutes, a, b, withoutCouples = []) {
  return {
    agenda: { floors: [a, b].map((floor) => ({ now: [], next: [], ...floor })), withoutCouples },
    items: Object.entries(minutes).map(([id, minute]) => ({
      id,
      toCome: true,
      estimated: new Date(Date.UTC(2027, 1, 13, 9, minute)).toISOString(),
    })),
  };
}

const MINUTES = { a1: 0, a2: 10, a3: 20, b1: 5, b2: 15, lunch: 30, a4: 90 };

test('intervals take their place among the rounds', () => {
  expect(ids(agendaOf(schedule))).toBe(ORDER.join(' '));
});

test('two floors are merged in order of time, and one floor keeps the breaks', () => {
  const day = times(MINUTES, { next: ['a1'] }, { next: ['b1'] });
  expect(ids(runningOrder(schedule, day).toCome)).toBe('a1 b1 a2 b2 a3 lunch a4');
  expect(ids(runningOrder(schedule, day, 'b').toCome)).toBe('b1 b2 lunch');
});

test('a floor keeps its order when an item is shown at a time that has passed', () => {
  const day = times({ ...MINUTES, lunch: 1 }, { next: ['a1'] }, { next: ['b1'] });
  expect(ids(runningOrder(schedule, day, 'a').toCome)).toBe('a1 a2 a3 lunch a4');
});

test('a short list still has the next round of every floor', () => {
  const day = times({ ...MINUTES, b1: 25, b2: 27 }, { next: ['a1'] }, { next: ['b1'] });
  const order = runningOrder(schedule, day);
  expect(ids(soonest(order.toCome, order, 2))).toBe('a1 a2 b1');
});

test('the agenda overrules times that have yet to be fetched again', () => {
  const day = times(MINUTES, { now: ['a2'], next: ['a3'] }, { next: ['b1'] }, ['b2']);
  const { now, toCome } = runningOrder(schedule, day);
  expect([ids(now), ids(toCome)]).toEqual(['a2', 'b1 a3 lunch a4']);
});
