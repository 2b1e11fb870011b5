import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rosterAfter, type TapAction, wearerOf } from '@/domain/deck/roster';
import { Problem } from '@/shared/api/problem';
import { MemoryDisk } from '@/shared/device/testing';
import type { Tap } from '../types';
import { tapsAfter, withTaps } from './overlay';
import { TapQueue } from './queue';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const CHECK_IN: TapAction = { kind: 'checkIn', entryId: 'e1', present: true };
const labels = (taps: Tap[]) => taps.map(({ label }) => label);

/** A tablet whose server answers with each of `troubles` in turn, then takes everything. */
function tablet(troubles: Problem[] = [], disk = new MemoryDisk()) {
  const tried: Tap[] = [];
  const queue = new TapQueue(
    () => disk,
    (tap) => {
      tried.push(tap);
      const trouble = troubles.shift();
      return trouble ? Promise.reject(trouble) : Promise.resolve({ revision: 5, notice: null });
    },
  );
  const tap = (label: string, action: TapAction = CHECK_IN) =>
    queue.add({ roundId: 'semi', action, label });
  return { queue, tap, tried, disk };
}

test.each([
  ['no answer', Problem.unreachable()],
  ['a failing server', new Problem(503, 'unavailable', 'Try later.')],
  ['a captive portal', Problem.fromAnswer(403, '<html>')],
])('after %s, the same tap goes again before any later one', async (_, trouble) => {
  const { queue, tap, tried } = tablet([trouble, trouble]);
  const [first, second] = [tap('first'), tap('second')];
  await vi.runAllTimersAsync();
  expect(tried.map(({ id }) => id)).toEqual([first, first, first, second]);
  expect(queue.getState()).toMatchObject({ waiting: [], refused: [], trouble: undefined });
});

test('taps outlive a lapsed sign-in and a reload, in order', async () => {
  const before = tablet([new Problem(401, 'signed_out', 'Sign in.')]);
  const made = Array.from({ length: 12 }, (_, index) => `tap ${index}`);
  made.forEach((label) => before.tap(label));
  await vi.runAllTimersAsync();
  expect(before.tried).toHaveLength(1);

  const after = tablet([], before.disk);
  after.queue.wake();
  await vi.runAllTimersAsync();
  expect(labels(after.tried)).toEqual(made);
  expect(after.disk.length).toBe(0);
});

test('a refused tap holds up no other, and keeps its reason until it is read', async () => {
  const { tap, tried, disk } = tablet([new Problem(409, 'posted', 'It is posted.')]);
  const refused = tap('first');
  tap('second');
  await vi.runAllTimersAsync();
  expect(labels(tried)).toEqual(['first', 'second']);

  const { queue } = tablet([], disk);
  expect(queue.getState().refused).toMatchObject([{ label: 'first', refusal: 'It is posted.' }]);
  queue.discard(refused);
  expect(queue.getState().refused).toEqual([]);
});

test('a full disk is reported, and the taps still leave', async () => {
  const { queue, tap, tried, disk } = tablet([Problem.unreachable()]);
  disk.capacity = 0;
  tap('only');
  expect(queue.getState().storageFailing).toBe(true);
  await vi.runAllTimersAsync();
  expect(labels(tried)).toEqual(['only', 'only']);
});

test('a tap shows from the moment it is made until the snapshot has passed it', async () => {
  const { queue, tap } = tablet();
  const couple = {
    entryId: 'e1',
    number: 101,
    leadId: null,
    followId: null,
    heat: 1,
    scratched: false,
  };
  const rounds = [{ id: 'semi', couples: [couple], checkedIn: [] }];
  const shown = (revision: number) => withTaps({ revision, rounds }, queue.getState()).get('semi');

  tap('check in');
  expect(shown(4)).toMatchObject([{ present: true, waiting: true }]);
  await vi.runAllTimersAsync();
  queue.settle(4);
  expect(shown(4)).toMatchObject([{ present: true, waiting: false }]);
  // Another tablet has since marked them missing.
  expect(shown(6)).toMatchObject([{ present: false }]);
});

test('a dancer who was added shows until the roster has them, or the walk-on is taken back', async () => {
  const { queue, tap } = tablet();
  const empty = { dancers: [], walkOns: [], partners: [], firstNumber: 101, lastNumber: 999 };
  const wearer = () =>
    wearerOf(
      rosterAfter(
        { ...empty, revision: 4 },
        tapsAfter(4, queue.getState()).map(({ action }) => action),
      ),
      300,
    );
  const lead = { kind: 'new', id: 'p1', firstName: 'Bo', lastName: 'Lin' } as const;

  tap('walk-on', { kind: 'walkOn', number: 300, entryId: 'e2', lead });
  await vi.runAllTimersAsync();
  queue.settle(5, 4);
  expect(wearer()).toMatchObject({ id: 'p1', name: 'Bo Lin' });
  tap('take back', { kind: 'takeBack', entryId: 'e2' });
  expect(wearer()).toBeUndefined();
});

test('on a full disk, the lists make way for a tap', () => {
  const { queue, tap, disk } = tablet([Problem.unreachable()]);
  disk.setItem('floorcraft.deck.lists', 'x'.repeat(1000));
  disk.capacity = 1050;
  tap('only');
  expect([queue.getState().storageFailing, disk.getItem('floorcraft.deck.lists')]).toEqual([
    false,
    null,
  ]);
});
