import { expect, test } from 'vitest';
import { agendaOf, nowAndNext } from './agenda';

const NOON = Date.parse('2027-02-13T12:00:00Z');
const ids = (items) => items.map(({ id }) => id);

/** Floor a: a1, lunch, a2. Floor b: b1, lunch, b2. */
function day(states = {}) {
  const round = (id, scheduleIndex) => ({
    id,
    eventId: 'waltz',
    floorId: id[0],
    scheduleIndex,
    state: states[id] ?? 'initialized',
  });
  return {
    floors: [{ id: 'a' }, { id: 'b' }],
    events: [{ id: 'waltz' }],
    rounds: [round('a1', 1), round('b1', 2), round('a2', 4), round('b2', 4.5)],
    intervals: [{ id: 'lunch', kind: 'break', floorId: null, scheduleIndex: 3 }],
  };
}

const lunch = (fields) => ({ items: [{ id: 'lunch', over: false, estimated: null, ...fields }] });

function floor(states, times, floorId) {
  const { now, next } = nowAndNext(day(states), times, floorId, NOON);
  return [ids(now), ids(next)];
}

test('intervals take their place among the rounds', () => {
  expect(ids(agendaOf(day()))).toEqual(['a1', 'b1', 'lunch', 'a2', 'b2']);
});

test('each floor has its own now, and shares a break that holds them all', () => {
  const states = { a1: 'running', b1: 'running' };
  expect(floor(states)).toEqual([
    ['a1', 'b1'],
    ['lunch', 'a2', 'b2'],
  ]);
  expect(floor(states, undefined, 'b')).toEqual([['b1'], ['lunch', 'b2']]);
});

test('a break is under way once its turn and its time have both come', () => {
  const states = { a1: 'posted', b1: 'marked' };
  expect(floor(states, lunch({ estimated: '2027-02-13T11:50:00Z' }))[0]).toEqual(['lunch']);
  expect(floor(states, lunch({ estimated: '2027-02-13T12:30:00Z' }))[0]).toEqual(['b1']);
});

test('a break ends when the times say so, or when dancing resumes', () => {
  const states = { a1: 'posted', b1: 'skipped' };
  expect(floor(states, lunch({ over: true }))).toEqual([[], ['a2', 'b2']]);
  expect(floor({ ...states, a2: 'running' }, lunch())).toEqual([['a2'], ['b2']]);
});

test('the closing awards last until the last final is announced', () => {
  const closing = (released) => ({
    ...day(),
    rounds: [{ ...day({ a1: 'posted' }).rounds[0], roundNumber: 0, released }],
    intervals: [{ id: 'awards', kind: 'awards', floorId: null, scheduleIndex: 2 }],
  });
  expect(ids(nowAndNext(closing(false), undefined).now)).toEqual(['awards']);
  expect(nowAndNext(closing(true), undefined)).toEqual({ now: [], next: [] });
});
