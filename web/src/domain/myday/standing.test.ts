import { expect, test } from 'vitest';
import { roundsAhead, standingOf } from './standing';

const round = (fields) => ({
  eventId: 'waltz',
  floorId: 'a',
  state: 'empty',
  heats: [],
  scratched: [],
  recalled: null,
  disqualified: [],
  placings: [],
  ...fields,
});

function standing(number, semi, final = {}) {
  const rounds = [
    round({
      roundNumber: 1,
      scheduleIndex: 1,
      heats: [
        [1, 2],
        [0, 3],
      ],
      ...semi,
    }),
    round({ eventId: 'jive', scheduleIndex: 2 }),
    round({ roundNumber: 0, scheduleIndex: 4, ...final }),
  ];
  return standingOf({ rounds }, 'waltz', number);
}

const posted = { state: 'posted', recalled: [0, 1] };

test('number 0 is a couple like any other', () => {
  expect(standing(0, { state: 'running' })).toMatchObject({ kind: 'dancing', heat: 2 });
  expect(standing(null, { state: 'running' }).kind).toBe('unscheduled');
});

test('nobody is out before the recall is posted', () => {
  expect(standing(2, { state: 'marked' }).kind).toBe('waiting');
  expect(standing(2, posted).kind).toBe('out');
});

test('a disqualified couple is told so, and no other', () => {
  const ruled = { ...posted, disqualified: [2] };
  expect(standing(2, ruled)).toMatchObject({ kind: 'out', disqualified: true });
  expect(standing(3, ruled)).toMatchObject({ kind: 'out', disqualified: false });
});

test('a recalled couple is to dance the next round', () => {
  expect(standing(1, posted, { state: 'initialized', heats: [[0, 1]] })).toMatchObject({
    kind: 'toDance',
    recalled: true,
  });
});

test('a round waits for those still to start on its own floor', () => {
  const rounds = [
    round({ scheduleIndex: 1, state: 'running' }),
    round({ scheduleIndex: 2 }),
    round({ scheduleIndex: 3, floorId: 'b' }),
    round({ scheduleIndex: 4 }),
  ];
  expect(roundsAhead({ rounds }, rounds[3])).toBe(1);
});

test('going through a skipped round is not a recall', () => {
  expect(standing(1, { state: 'skipped' }, { state: 'initialized', heats: [[1]] })).toMatchObject({
    kind: 'toDance',
    recalled: false,
  });
});

test('a finalist waits until their own place is announced', () => {
  const final = { state: 'posted', heats: [[0, 1]], placings: [{ number: 0, place: 2 }] };
  expect(standing(0, posted, final)).toMatchObject({ kind: 'placed', place: 2 });
  expect(standing(1, posted, final).kind).toBe('waiting');
});

test('a scratched couple is told so', () => {
  expect(standing(3, { state: 'running', scratched: [3] }).kind).toBe('scratched');
});
