import { expect, test } from 'vitest';
import { troubledCards } from '../device/fate';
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
  expect(waltz([sent, dismissed])).toMatchObject({ status: 'earlier', marks: ['e1'] });
});

const uncounted = (standing, heldBecause = 'replacedDevice') =>
  receipt({ id: 'uncounted', marks: ['e2'] }, { standing, heldBecause, version: null });

test('a round is due again when the judge’s only card is set aside', () => {
  const { inHand } = setUp();
  expect(inHand([semi], [uncounted('held')])).toMatchObject([{ due: false }]);
  const rounds = inHand([semi], [uncounted('dismissed')]);
  expect(rounds).toMatchObject([{ due: true, slots: [{ status: 'dismissed', marks: ['e2'] }] }]);
  expect(follow(FOLLOWING, rounds).roundId).toBe('semi');
});

test('a refused card is due once the judge has read why, unless another counts', () => {
  const { store, inHand } = setUp();
  const card = enqueue(store, ['e1']);
  store.updateCard(card.id, { refusal: 'Faulty card' });
  expect(inHand([semi])).toMatchObject([{ due: false }]);
  store.updateCard(card.id, { seen: true });
  expect(inHand([semi])).toMatchObject([{ due: true }]);
  expect(inHand([semi], [sent])).toMatchObject([{ due: false }]);
});

test('what becomes of an old phone’s card does not hide the card that counts', () => {
  const { waltz } = setUp();
  for (const standing of ['held', 'dismissed']) {
    expect(waltz([sent, uncounted(standing)])).toMatchObject({ status: 'sent', marks: ['e1'] });
  }
});

test('a card from someone who has a revoked link is not shown as the judge’s', () => {
  expect(setUp().inHand([semi], [uncounted('held', 'revokedLink')])).toMatchObject([
    { due: true, slots: [{ status: 'blank', marks: [] }] },
  ]);
});

test('a dropped card is not asked for, and its taps go with the round', () => {
  const { store, inHand } = setUp();
  const without = (judgeId) => round({ dropped: [{ judgeId, danceId: 'waltz' }] });
  store.keepRound({ round: semi, seats: semi.couples });
  store.saveDraft(draft);
  expect(inHand([without('another')])).toMatchObject([{ due: true, unsent: true }]);
  expect(inHand([without('judge')])).toMatchObject([
    { due: false, unsent: false, slots: [{ status: 'dropped' }] },
  ]);
  store.tidy(floor([without('judge')]));
  expect(inHand([semi])).toMatchObject([{ due: true, slots: [{ marks: ['e1'] }] }]);
  store.tidy(floor([]));
  expect(inHand([])).toEqual([]);
});

test('a trainee’s card that was not taken is never called sent, and stays until it is read', () => {
  const { store, inHand } = setUp();
  const card = enqueue(store, ['e1']);
  store.updateCard(card.id, { receipt: receipt(card, { standing: 'superseded', version: null }) });
  expect(inHand([round({ trainees: ['judge'] })])).toMatchObject([
    { trainee: true, due: true, slots: [{ status: 'late' }] },
  ]);
  store.tidy(floor([]));
  expect(troubledCards(store.getState().cards)).toHaveLength(1);
  store.updateCard(card.id, { seen: true });
  store.tidy(floor([]));
  expect(store.getState().cards).toEqual([]);
});

test('a held card is no longer called held once a correction has counted it', () => {
  const { store } = setUp();
  const card = enqueue(store, ['e1']);
  const held = receipt(card, { standing: 'held', heldBecause: 'afterPosting', version: null });
  store.updateCard(card.id, { receipt: held });
  store.tidy(floor([], [held]));
  expect(troubledCards(store.getState().cards)).toHaveLength(1);
  store.tidy(floor([], [{ ...held, standing: 'accepted' }]));
  expect(store.getState().cards).toEqual([]);
});

test('a disqualified couple need not be placed, and a ranking that has it stays good', () => {
  const { waltz } = setUp();
  const slots = [{ ...semi.slots[0]!, disqualified: ['e2'] }];
  const final = round({ isFinal: true, couples: couples(2), slots });
  expect(waltz([], final)?.field.couples.map(({ number }) => number)).toEqual([101]);
  for (const marks of [['e1'], ['e2', 'e1']]) {
    expect(waltz([{ ...sent, marks }], final)).toMatchObject({ status: 'sent', missing: false });
  }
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
