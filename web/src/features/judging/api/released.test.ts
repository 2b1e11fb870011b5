import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { MemoryDisk } from '@/shared/device/testing';
import { deliver } from './deliver';
import { JudgeLink } from './link';
import { openStore, receipt } from '../device/testing';
import { CardQueue } from '../device/queue';

const RELEASES = new URL('../../../../../tests/releases/', import.meta.url);
const versions = readdirSync(RELEASES).filter((name) => /^\d/.test(name));

/** A phone as that release left it: offline, with one card unsent and the next begun. */
function phoneOf(version) {
  const saved = JSON.parse(readFileSync(new URL(`${version}/phone.json`, RELEASES), 'utf8'));
  const record = (part) => JSON.parse(saved[Object.keys(saved).find((key) => key.includes(part))]);
  const disk = new MemoryDisk();
  for (const [key, value] of Object.entries(saved)) disk.setItem(key, value);
  return { record, store: openStore(disk, record('.device.judge').id) };
}

describe.each(versions)('a phone that was last used with %s', (version) => {
  test('keeps its link, its round and the marks of its draft', () => {
    const { record, store } = phoneOf(version);
    expect(store.deviceId).toBe(record('.device.id'));
    expect(store.linkKeys).toEqual(record('.keys'));
    expect(store.position).toMatchObject(record('.position'));

    store.tidy(store.floor);
    const { drafts, rounds } = store.getState();
    expect(drafts).toHaveLength(1);
    const { couples } = rounds.find(({ round }) => round.id === drafts[0].roundId).round;
    const number = (id) => couples.find(({ entryId }) => entryId === id).number;
    expect(drafts[0].marks.map(number)).toEqual([102, 106]);
  });

  test('sends its waiting card as it was marked, to be counted', async () => {
    const { record, store } = phoneOf(version);
    const link = new JudgeLink(store, async () => ({
      expiresAt: new Date(Date.now() + 3_600_000).toISOString(),
    }));
    const [post, handOver] = [vi.fn(async (card) => receipt(card)), vi.fn()];
    const queue = new CardQueue(store, (kept) => deliver(kept, { store, link, post, handOver }));
    link.start(null);
    queue.start();
    await vi.waitFor(() => expect(store.getState().cards[0].receipt?.standing).toBe('counted'));
    queue.stop();

    expect(post.mock.calls).toEqual([[record('.card.').card]]);
    expect(handOver).not.toHaveBeenCalled();
  });
});
