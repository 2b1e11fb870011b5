import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MemoryDisk } from '@/shared/device/testing';
import { enqueue, openStore, receipt } from './testing';
import type { PhoneCard } from '../types';
import { CardQueue, type Delivery, isWaiting } from './queue';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const stored = (card: PhoneCard): Delivery => ({ outcome: 'stored', receipt: receipt(card) });

function setUp(answer: (card: PhoneCard) => Delivery | Promise<Delivery>, disk = new MemoryDisk()) {
  const store = openStore(disk);
  const deliver = vi.fn(async (card: PhoneCard) => answer(card));
  const waiting = () => store.getState().cards.filter(isWaiting).length;
  return {
    store,
    deliver,
    waiting,
    queue: new CardQueue(
      store,
      ({ card }) => deliver(card),
      () => 0,
    ),
  };
}

test('the same card is retried, ever more slowly up to a limit, until it is stored', async () => {
  const start = Date.now();
  const times: number[] = [];
  const { store, queue, deliver, waiting } = setUp((card) =>
    times.push(Date.now() - start) < 7 ? Promise.reject(new TypeError('Offline')) : stored(card),
  );
  const card = enqueue(store, ['e1']);
  queue.start();
  await vi.runAllTimersAsync();
  expect(times).toEqual([0, 500, 1500, 3500, 7500, 12500, 17500]);
  expect(deliver.mock.calls).toEqual(Array(7).fill([card]));
  expect(waiting()).toBe(0);
});

test('cards left by a closed tab leave from the next, oldest first', async () => {
  const disk = new MemoryDisk();
  const cards = [['e1'], ['e2'], ['e3']].map((marks) => enqueue(openStore(disk), marks));
  const { queue, deliver } = setUp(stored, disk);
  queue.start();
  await vi.runAllTimersAsync();
  expect(deliver.mock.calls.flat()).toEqual(cards);
});

test('a refused or failing card is kept, and does not hold up the rest', async () => {
  const answers: Record<string, Delivery> = {
    refused: { outcome: 'refused', reason: 'No such round.' },
    failing: { outcome: 'failed' },
  };
  const { store, queue, waiting } = setUp((card) => answers[card.roundId] ?? stored(card));
  const [refused] = ['refused', 'failing', 'good'].map((id) => enqueue(store, [], id));
  queue.start();
  await vi.advanceTimersByTimeAsync(0);
  expect(store.getState().cards.map((kept) => [kept.refusal, kept.receipt?.standing])).toEqual([
    ['No such round.', undefined],
    [undefined, undefined],
    [undefined, 'counted'],
  ]);

  delete answers.refused;
  delete answers.failing;
  queue.retry(refused!.id);
  await vi.advanceTimersByTimeAsync(0);
  expect(waiting()).toBe(0);
  expect(store.getState().cards[0]?.receipt?.standing).toBe('counted');
});

test('a card made during a slow request follows it at once, and nothing goes twice', async () => {
  const { store, queue, deliver } = setUp(
    (card) => new Promise((resolve) => setTimeout(() => resolve(stored(card)), 100)),
  );
  const first = enqueue(store, ['e1']);
  queue.start();
  const second = enqueue(store, ['e2']);
  queue.wake();
  await vi.advanceTimersByTimeAsync(110);
  expect(deliver.mock.calls.flat()).toEqual([first, second]);
});

test('waking skips the wait, and stopping ends the retries', async () => {
  const { store, queue, deliver, waiting } = setUp(() => ({ outcome: 'unreachable' }));
  enqueue(store, []);
  queue.start();
  await vi.advanceTimersByTimeAsync(1);
  queue.wake();
  queue.stop();
  await vi.runAllTimersAsync();
  expect(deliver).toHaveBeenCalledTimes(2);
  expect(waiting()).toBe(1);
});
