import { expect, test } from 'vitest';
import { couples, enqueue, floor, openStore, receipt, round } from '../device/testing';
import type { CardReceipt, JudgeRound } from '../types';
import { choose, follow, FOLLOWING } from './follow';
import { roundsInHand } from './progress';

function setUp() {
  const store = openStore();
  const inHand = (rounds: JudgeRound[], cards: CardReceipt[] = []) =>
    roundsInHand(floor(rounds, cards), store.getState());
  const waltz = (cards: CardReceipt[] = [], of = round()) => inHand([of], cards)[0]?.slots[0];
  return { store, inHand, waltz };
}

const semi = round();
const other = round({ id: 'other', scheduleIndex: -1 });
const sent = receipt({ id: 'sent', marks: ['e1'] });
const draft = { roundId: 'semi', danceId: 'waltz', marks: ['e1'] };

test('a card goes from blank to saved, waiting and sent, and an amendment builds on it', () => {
  const { store, waltz } = setUp();
  expect(waltz()?.status).toBe('blank');
  store.saveDraft(draft);
  expect(waltz()?.status).toBe('saved');
  const card = enqueue(store, ['e1']);
  expect(waltz()).toMatchObject({ status: 'waiting', marks: ['e1'], basedOn: 0 });
  store.updateCard(card.id, { receipt: receipt(card) });
  expect(waltz()).toMatchObject({ status: 'sent', basedOn: 1 });
  enqueue(store, ['e2']);
  expect(waltz([receipt(card)])).toMatchObject({ status: 'waiting', marks: ['e2'], basedOn: 1 });
});

test('the scrutineer’s later word on a card replaces its first receipt', () => {
  const { store, waltz } = setUp();
  const card = enqueue(store, ['e2']);
  store.updateCard(card.id, { receipt: receipt(card, { standing: 'held', version: null }) });
  expect(waltz([sent])?.status).toBe('held');
  const dismissed = receipt(card, { standing: 'dismissed', version: null });
  expect(waltz([sent, dismissed])).toMatchObject({ status: 'dismissed', marks: ['e1'] });
});

test('a ranking is due again when a couple joins the final', () => {
  const { inHand, waltz } = setUp();
  const final = (count: number) => round({ isFinal: true, couples: couples(count) });
  expect(waltz([sent], final(1))?.status).toBe('sent');
  expect(inHand([final(2)], [sent])).toMatchObject([
    { due: true, slots: [{ status: 'outdated' }] },
  ]);
});

test('a round opens when it starts, and closes when it is posted', () => {
  const { inHand } = setUp();
  expect(follow(FOLLOWING, inHand([round({ state: 'initialized' })]))).toBe(FOLLOWING);
  const focus = follow(FOLLOWING, inHand([semi]));
  expect(focus.roundId).toBe('semi');
  expect(follow(focus, inHand([])).roundId).toBeNull();
});

test('a second round waits until the first is sent', () => {
  const { inHand } = setUp();
  const focus = follow(FOLLOWING, inHand([semi]));
  expect(follow(focus, inHand([semi, other]))).toBe(focus);
  expect(follow(focus, inHand([semi, other], [sent])).roundId).toBe('other');
});

test('a round with unsent taps stays, even once posted', () => {
  const { store, inHand } = setUp();
  const focus = follow(FOLLOWING, inHand([semi]));
  store.keepRound({ round: semi, seats: semi.couples });
  store.saveDraft(draft);
  expect(follow(focus, inHand([other]))).toBe(focus);
  expect(inHand([])).toMatchObject([{ open: false, unsent: true, due: false }]);
});

test('what the judge opened stays until another round starts', () => {
  const { inHand } = setUp();
  const overview = choose(null, inHand([semi]));
  expect(follow(overview, inHand([semi]))).toBe(overview);
  expect(follow(overview, inHand([semi, other])).roundId).toBe('other');

  const amending = choose('semi', inHand([semi], [sent]));
  expect(follow(amending, inHand([semi], [sent]))).toBe(amending);
  expect(follow(amending, inHand([semi, other], [sent])).roundId).toBe('other');
});

test('a ranking without a withdrawn couple is whole, and due again if they return', () => {
  const { waltz } = setUp();
  const final = (withdrawn: string[]) =>
    round({ isFinal: true, couples: couples(2), slots: [{ ...semi.slots[0]!, withdrawn }] });
  expect(waltz([sent], final(['e2']))?.status).toBe('sent');
  expect(waltz([sent], final([]))?.status).toBe('outdated');
});

test('a round not seen to start is in hand once opened or marked, and never opens by itself', () => {
  const { store, inHand } = setUp();
  const next = round({ state: 'initialized' });
  const early = [{ open: true, unstarted: true, due: false }];
  expect(inHand([next])).toEqual([]);
  expect(roundsInHand(floor([next]), store.getState(), 'semi')).toMatchObject(early);
  enqueue(store, ['e1']);
  expect(inHand([next])).toMatchObject(early);
});
