import { expect, test } from 'vitest';
import { MemoryDisk } from '@/shared/device/testing';
import { isWaiting } from './queue';
import { enqueue, floor, openStore, receipt, round } from './testing';

function acknowledge(store, marks, roundId) {
  const card = enqueue(store, marks, roundId);
  store.updateCard(card.id, { receipt: receipt(card) });
  return card;
}

test('cards that a restore took wait again, in order, even from a round that has gone', () => {
  const disk = new MemoryDisk();
  const store = openStore(disk);
  const [kept, lost] = [acknowledge(store, ['e1'], 'old'), acknowledge(store, ['e2'], 'old')];
  const current = acknowledge(store, ['e3'], 'semi');
  store.tidy(floor([round()]));
  expect(store.getState().cards.map(({ card }) => card)).toEqual([current]);

  const reloaded = openStore(disk);
  expect(reloaded.acknowledged.map(({ card }) => card)).toEqual([kept, lost, current]);
  reloaded.requeue([current.id, lost.id], 'second');
  reloaded.tidy(floor([round()]));
  const waiting = reloaded.getState().cards.filter(isWaiting);
  expect(waiting.map(({ card }) => card)).toEqual([lost, current]);
  expect(openStore(disk).checkedEpoch).toBe('second');
});

test('only the latest cards are kept once they are many', () => {
  const store = openStore();
  const marks = Array.from({ length: 5_000 }, (_, index) => `entry-${index}`);
  const cards = Array.from({ length: 12 }, () => acknowledge(store, marks, 'old'));
  store.tidy(floor([]));
  expect(store.acknowledged.map(({ card }) => card.id)).toEqual(
    cards.slice(-7).map(({ id }) => id),
  );
});
