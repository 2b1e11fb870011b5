import { expect, test } from 'vitest';
import { roundsOnDeck } from './deck';

const NOON = Date.parse('2027-02-13T12:00:00Z');
const LUNCH = { id: 'lunch', kind: 'break', floorId: null, scheduleIndex: 1.5 };

function onDeck(first, { intervals = [], minutesToSecond } = {}) {
  const rounds = [first, 'initialized', 'initialized'].map((state, index) => ({
    id: `r${index + 1}`,
    eventId: 'waltz',
    floorId: 'a',
    scheduleIndex: index + 1,
    state,
  }));
  const times = minutesToSecond && {
    items: [{ id: 'r2', estimated: new Date(NOON + minutesToSecond * 60_000).toISOString() }],
  };
  const schedule = { floors: [{ id: 'a' }], events: [{ id: 'waltz' }], rounds, intervals };
  return roundsOnDeck(schedule, times, NOON);
}

test('the next round is on deck from twelve minutes before its time', () => {
  expect(onDeck('running', { minutesToSecond: 12 })).toEqual(['r2']);
  expect(onDeck('running', { minutesToSecond: 13 })).toEqual([]);
});

test('the first round after a break is called before the break ends', () => {
  expect(onDeck('posted', { intervals: [LUNCH], minutesToSecond: 5 })).toEqual(['r2']);
});

test('without times, nobody is called before dancing begins, or across a break', () => {
  expect(onDeck('running')).toEqual(['r2']);
  expect(onDeck('initialized')).toEqual([]);
  expect(onDeck('running', { intervals: [LUNCH] })).toEqual([]);
  expect(onDeck('posted', { intervals: [LUNCH] })).toEqual([]);
});
