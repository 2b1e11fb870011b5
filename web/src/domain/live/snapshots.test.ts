import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Snapshots } from './snapshots';

let client, snapshots, requests, unwatch;

const definition = {
  key: ['words'],
  audiences: ['public'],
  fetch: (atLeast) => new Promise((resolve) => requests.push({ atLeast, resolve })),
  reduce(snapshot, { type, word }) {
    if (type === 'vague') return 'refetch';
    return type === 'word' ? { ...snapshot, words: [...snapshot.words, word] } : snapshot;
  },
};

const settle = () => vi.advanceTimersByTimeAsync(10);
const held = () => client.getQueryData(definition.key);
const say = (revision, word) => snapshots.update({ revision, changes: [{ type: 'word', word }] });

function hello(lastChange, rest = {}) {
  snapshots.hello({ epoch: 'one', revision: lastChange, lastChange, resumed: false, ...rest });
  return settle();
}

function answer(revision, ...words) {
  requests.at(-1).resolve({ revision, words });
  return settle();
}

beforeEach(() => {
  vi.useFakeTimers();
  requests = [];
  client = new QueryClient();
  snapshots = new Snapshots(client);
  snapshots.follow('public');
  unwatch = new QueryObserver(client, {
    queryKey: definition.key,
    queryFn: () => snapshots.load(definition),
    meta: { live: definition },
    staleTime: Infinity,
  }).subscribe(() => {});
});

afterEach(() => vi.useRealTimers());

test('applies newer changes without fetching, and skips those that the snapshot has', async () => {
  await answer(7, 'a');
  await hello(5);
  say(7, 'a');
  say(12, 'b');
  await settle();
  expect(held()).toEqual({ revision: 12, words: ['a', 'b'] });
  expect(requests).toHaveLength(1);
});

test('a snapshot that arrives late is caught up', async () => {
  await hello(5);
  say(6, 'a');
  say(8, 'b');
  await answer(6, 'a');
  expect(held()).toEqual({ revision: 8, words: ['a', 'b'] });
});

test('a snapshot from before the stream began is fetched again, once', async () => {
  await answer(3);
  await hello(5);
  await answer(3);
  expect(requests.map(({ atLeast }) => atLeast)).toEqual([undefined, 5]);
  expect(held().revision).toBe(5);
});

test('so is one that was still in flight at the hello', async () => {
  await hello(5);
  await answer(3, 'stale');
  expect(held()).toBeUndefined();
  await answer(5, 'fresh');
  expect(held().words).toEqual(['fresh']);
});

test('a resumed stream fetches nothing', async () => {
  await answer(5);
  await hello(5);
  await hello(9, { resumed: true });
  say(9, 'missed');
  expect(held().words).toEqual(['missed']);
  expect(requests).toHaveLength(1);
});

test('a new epoch drops what is held, even at a higher revision', async () => {
  await answer(50, 'undone');
  await hello(50);
  await hello(2, { epoch: 'two' });
  expect(held()).toBeUndefined();
  await answer(2, 'restored');
  expect(held()).toEqual({ revision: 2, words: ['restored'] });
});

test.each(['vague', 'reload'])('a %s change during a refetch causes another', async (type) => {
  await answer(5);
  await hello(5);
  snapshots.update({ revision: 6, changes: [{ type }] });
  await settle();
  snapshots.update({ revision: 7, changes: [{ type }] });
  await settle();
  await answer(6);
  await answer(7);
  expect(requests.map(({ atLeast }) => atLeast)).toEqual([undefined, 6, 7]);
});

test('a stale snapshot that nobody is looking at is dropped, not fetched', async () => {
  await answer(5);
  unwatch();
  await hello(9);
  expect(held()).toBeUndefined();
  expect(requests).toHaveLength(1);
});

test('a stream that does not carry a snapshot cannot make it look current', async () => {
  await answer(5);
  snapshots.follow('judge');
  await hello(5);
  say(9, 'partial');
  snapshots.follow('public');
  await hello(9);
  expect(requests.map(({ atLeast }) => atLeast)).toEqual([undefined, 9]);
});

test('a write’s answer does not undo a later change', async () => {
  await answer(5);
  await hello(5);
  say(7, 'later');
  snapshots.put(definition, { revision: 6, words: ['written'] });
  expect(held().words).toEqual(['written', 'later']);
});

test('a write’s answer follows the stream even if no screen had asked for it', async () => {
  const unasked = { ...definition, key: ['unasked'] };
  await hello(5);
  snapshots.put(unasked, { revision: 6, words: ['written'] });
  say(7, 'later');
  expect(client.getQueryData(unasked.key).words).toEqual(['written', 'later']);
});
