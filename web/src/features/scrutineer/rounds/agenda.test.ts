import { expect, test } from 'vitest';
import type { Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { lastPanel, nextUp, search, stageOf } from './agenda';

const round = (id: string, rest: object) =>
  ({ id, name: 'Final', heats: [], event: { name: id, dances: [] }, ...rest }) as unknown as Round;

test('decisions come first, and placings awaiting the awards last', () => {
  let rounds = [
    round('awards', { state: 'posted', desk: { unreleased: 6 } }),
    round('empty', { state: 'empty' }),
    round('ready', { state: 'initialized' }),
    round('floor', { state: 'running' }),
    round('marked', { state: 'marked' }),
  ];
  const order = [];
  for (let next = nextUp(rounds); next; next = nextUp(rounds)) {
    order.push(next.id);
    rounds = rounds.filter((other) => other !== next);
  }
  expect(order).toEqual(['marked', 'floor', 'ready', 'awards']);
});

test('of two floors, the round that is due first is next', () => {
  const rounds = ['main', 'side'].map((id) => round(id, { state: 'initialized', floorId: id }));
  const items = [
    { id: 'main', estimated: '2027-02-13T10:30:00Z' },
    { id: 'side', estimated: '2027-02-13T10:00:00Z' },
  ];
  expect(nextUp(rounds, { items } as Schemas['Times'])?.id).toBe('side');
});

test('a final that only waits for the awards is no decision, unless a card is held', () => {
  const stage = (desk: object) => stageOf(round('final', { state: 'posted', desk }));
  expect(stage({ unreleased: 6 })).toBe('release');
  expect(stage({ unreleased: 6, heldCards: 1 })).toBe('decide');
});

test('the last panel is the one started last, wherever it is on the schedule', () => {
  const judged = (judgeId: string, startedAt: string | null) =>
    round(judgeId, { startedAt, desk: { panel: [{ judgeId }] } });
  const rounds = [
    judged('a', '2026-03-01T10:00:00.5Z'),
    judged('b', '2026-03-01T10:00:00Z'),
    judged('c', null),
  ];
  expect(lastPanel(rounds)).toEqual(['a']);
  expect(lastPanel(rounds.slice(2))).toEqual([]);
});

test('search takes the starts of words in any order, and whole couple numbers', () => {
  const rounds = [
    round('Débutant Waltz', { heats: [[101]] }),
    round('Gold Waltz', { name: 'Semi-Final' }),
  ];
  const found = (query: string) => search(rounds, query).map(({ id }) => id);
  expect(found('wal DEB')).toEqual(['Débutant Waltz']);
  expect(found('semi')).toEqual(['Gold Waltz']);
  expect(found('101')).toEqual(['Débutant Waltz']);
  expect(found('10')).toEqual([]);
});
