import { expect, test } from 'vitest';
import { MemoryDisk } from '@/shared/device/testing';
import { couples, enqueue, floor, openStore, receipt, round } from './testing';
import { JudgeStore } from './store';

const draft = { roundId: 'semi', danceId: 'waltz', marks: ['e1'] };

test('a tap is there after a reload, for that judge alone', () => {
  const disk = new MemoryDisk();
  openStore(disk, 'a').saveDraft(draft);
  expect(openStore(disk, 'a').getState().drafts).toEqual([draft]);
  expect(openStore(disk, 'b').getState().drafts).toEqual([]);
  expect(openStore(disk, 'a').deviceId).toBe(openStore(disk, 'b').deviceId);
});

test('format 1, as phones already hold it, is read, and a damaged record is left alone', () => {
  const disk = new MemoryDisk();
  const prefix = 'floorcraft.judging.v1.judge';
  disk.setItem(`${prefix}.keys`, '["k"]');
  disk.setItem(`${prefix}.draft.semi.waltz`, '{"roundId":"semi","danceId":"waltz","marks":["e1"]}');
  disk.setItem(`${prefix}.card.c`, '{"card":{"id":"c","sequence":1,"marks":["e2"]}}');
  disk.setItem(`${prefix}.card.torn`, '{"card":{"id');
  const store = openStore(disk);
  store.tidy(floor([]));
  expect(store.linkKeys).toEqual(['k']);
  expect(store.getState()).toMatchObject({ drafts: [draft], cards: [{ card: { marks: ['e2'] } }] });
  expect(disk.getItem(`${prefix}.card.torn`)).toBe('{"card":{"id');
});

test('two tabs keep each other’s cards', () => {
  const disk = new MemoryDisk();
  const [one, other] = [openStore(disk), openStore(disk)];
  const first = enqueue(one, ['e1']);
  enqueue(other, ['e2']);
  one.updateCard(first.id, { receipt: receipt(first) });
  const { cards } = openStore(disk).getState();
  expect(cards.map(({ card }) => card.marks)).toEqual([['e1'], ['e2']]);
});

test('the sequence grows although the clock goes back', () => {
  const disk = new MemoryDisk();
  const at = (time: number) =>
    new JudgeStore(
      () => disk,
      'judge',
      () => time,
    );
  expect([enqueue(at(900), []).sequence, enqueue(at(100), []).sequence]).toEqual([900, 901]);
});

test('on a full disk the floor gives way to a tap', () => {
  const disk = new MemoryDisk();
  const store = openStore(disk);
  store.keepFloor(floor([round()]));
  disk.capacity = disk.used();
  store.saveDraft(draft);
  expect(openStore(disk).getState().drafts).toEqual([draft]);
  expect(store.getState().storageFailing).toBe(false);
});

test('a draft stays on a full disk until its card can be written', () => {
  const disk = new MemoryDisk();
  const store = openStore(disk);
  store.saveDraft(draft);
  disk.capacity = disk.used();
  enqueue(store, ['e1']);
  expect(store.getState()).toMatchObject({ storageFailing: true, drafts: [], cards: [{}] });
  expect(openStore(disk).getState().drafts).toEqual([draft]);

  disk.capacity = Infinity;
  store.saveDraft({ ...draft, danceId: 'tango' });
  expect(store.getState().storageFailing).toBe(false);
  expect(openStore(disk).getState()).toMatchObject({ drafts: [{ danceId: 'tango' }], cards: [{}] });
});

test('with storage forbidden, marking goes on in memory and says so', () => {
  const store = new JudgeStore(() => {
    throw new DOMException('Denied', 'SecurityError');
  }, 'judge');
  store.saveDraft(draft);
  expect(store.getState()).toMatchObject({ drafts: [draft], storageFailing: true });
  expect(enqueue(store, []).deviceId).toBe(enqueue(store, []).deviceId);
});

test('tidying forgets only what is acknowledged and over', () => {
  const store = openStore();
  const [counted, held, refused, waiting] = ['a', 'b', 'c', 'd'].map((id) =>
    enqueue(store, [], id),
  );
  store.updateCard(counted!.id, { receipt: receipt(counted!) });
  store.updateCard(held!.id, { receipt: receipt(held!, { standing: 'held' }) });
  store.updateCard(refused!.id, { refusal: 'No such round.', seen: true });
  store.keepRound({ round: round(), seats: couples(4) });
  store.keepRound({ round: round({ id: 'over' }), seats: couples(4) });
  store.saveDraft(draft);
  store.tidy(floor([]));
  expect(store.getState().cards.map(({ card }) => card)).toEqual([held, refused, waiting]);
  expect(store.getState().rounds.map((kept) => kept.round.id)).toEqual(['semi']);
});
