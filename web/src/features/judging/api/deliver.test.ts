import { expect, test, vi } from 'vitest';
import { MemoryDisk } from '@/shared/device/testing';
import { Problem } from '@/shared/api/problem';
import { enqueue, floor, openStore, receipt, round } from '../device/testing';
import type { PhoneCard } from '../types';
import { type Courier, deliver } from './deliver';
import { JudgeLink } from './link';

const revoked = new Problem(401, 'link_revoked', 'Revoked.');
const elsewhere = new Problem(409, 'other_device', 'Another device is signed in.');

function setUp(disk = new MemoryDisk()) {
  const store = openStore(disk);
  const server = { key: 'good', elsewhere: false };
  const signIn = vi.fn(async (key: string, _: string, takeOver: boolean) => {
    if (key !== server.key) throw revoked;
    if (server.elsewhere && !takeOver) throw elsewhere;
    server.elsewhere = false;
    return { expiresAt: new Date(Date.now() + 3_600_000).toISOString() };
  });
  const link = new JudgeLink(store, signIn);
  const handOver = vi.fn(async (card: PhoneCard) => receipt(card, { standing: 'held' }));
  const card = enqueue(store, ['e1']);
  /** Delivers the newest card. */
  const send = (post: Courier['post']) =>
    deliver(store.getState().cards.at(-1)!, { store, link, post, handOver });
  return { store, server, signIn, link, card, handOver, send };
}

async function signedIn(disk = new MemoryDisk()) {
  const phone = setUp(disk);
  phone.link.start('good');
  await phone.link.renew();
  phone.store.keepFloor(floor([round()]));
  return { ...phone, card: enqueue(phone.store, ['e2']) };
}

test('one session serves the first request and a reload, and a 401 opens another', async () => {
  const disk = new MemoryDisk();
  const first = setUp(disk);
  first.link.start('good');
  await first.send(async (card) => receipt(card));
  expect(first.signIn).toHaveBeenCalledTimes(1);

  const { link, card, signIn, send } = setUp(disk);
  link.start(null);
  expect(signIn).not.toHaveBeenCalled();
  const post = vi.fn().mockRejectedValueOnce(revoked).mockResolvedValue(receipt(card));
  expect(await send(post)).toMatchObject({ outcome: 'stored' });
  expect(signIn).toHaveBeenCalledTimes(1);
});

test.each([
  ['revoked', { key: 'new' }],
  ['replaced', { elsewhere: true }],
])(
  'a %s phone hands its card over, and has no rounds after an offline reload',
  async (why, change) => {
    const disk = new MemoryDisk();
    const { server, card, send, handOver } = await signedIn(disk);
    Object.assign(server, change);
    expect(await send(() => Promise.reject(revoked))).toMatchObject({
      receipt: { standing: 'held' },
    });
    expect(handOver.mock.calls).toEqual([[card, 'good']]);

    const { link, signIn, store } = setUp(disk);
    signIn.mockRejectedValue(Problem.unreachable());
    link.start(null);
    await expect(link.renew()).rejects.toMatchObject({ status: 0 });
    expect([link.getStatus(), store.floor]).toEqual([why, undefined]);
  },
);

test('a new link counts new cards, and hands over those marked under the old one', async () => {
  const { server, link, store, card, send, handOver } = await signedIn();
  const post = vi.fn(async (card: PhoneCard) => receipt(card));
  server.key = 'new';
  link.start('new');
  await send(post);
  const later = enqueue(store, ['e3']);
  await send(post);
  expect([handOver.mock.calls, post.mock.calls]).toEqual([[[card, 'good']], [[later]]]);
});

test.each([
  ['a rate limit', new Problem(429, 'too_many_attempts', 'Wait.'), 'failed'],
  ['an unknown key', revoked, 'refused'],
])('handing over meets %s', async (_, problem, outcome) => {
  const { server, send, handOver } = await signedIn();
  server.elsewhere = true;
  handOver.mockRejectedValue(problem);
  expect(await send(() => Promise.reject(revoked))).toMatchObject({ outcome });
});

test('a sign-in refused for any other reason leaves the card waiting', async () => {
  const { signIn, link, send, handOver } = await signedIn();
  signIn.mockRejectedValue(new Problem(403, 'competition_suspended', 'Suspended.'));
  expect(await send(() => Promise.reject(revoked))).toEqual({ outcome: 'unreachable' });
  expect([link.getStatus(), handOver.mock.calls]).toEqual(['refused', []]);
});

test('a spare phone takes over only when asked to', async () => {
  const { server, link, signIn } = setUp();
  server.elsewhere = true;
  link.start('good');
  await expect(link.renew()).rejects.toThrow();
  expect(link.getStatus()).toBe('spare');
  await link.takeOver();
  await link.renew();
  expect(link.getStatus()).toBe('usable');
  expect(signIn.mock.calls.map(([, , takeOver]) => takeOver)).toEqual([false, true, false]);
});

test.each([
  ['good', 'old'],
  ['old', 'good'],
])('opening the %s link and then the %s one signs in', async (first, second) => {
  const { link } = setUp();
  link.start(first);
  link.start(second);
  await link.renew();
  expect(link.getStatus()).toBe('usable');
});

test.each([
  ['no answer', Problem.unreachable(), 'unreachable'],
  ['a server error', new Problem(500, 'internal', 'Sorry.'), 'failed'],
  ['a rate limit', new Problem(429, 'too_many_attempts', 'Wait.'), 'failed'],
  ['a captive portal’s 404', Problem.fromAnswer(404, '<html>'), 'failed'],
  ['a faulty card', new Problem(422, 'faulty_card', 'Incomplete.'), 'refused'],
])('%s', async (_, problem, outcome) => {
  const { link, send } = setUp();
  link.start('good');
  expect(await send(() => Promise.reject(problem))).toMatchObject({ outcome });
});

test('a 200 without this card’s receipt is not an acknowledgement', async () => {
  const { link, send } = setUp();
  link.start('good');
  expect(await send(async () => undefined)).toEqual({ outcome: 'failed' });
});
