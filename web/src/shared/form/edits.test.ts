import { expect, test } from 'vitest';
import { changesIn, rebase } from './edits';

const was = { fee: 40, notes: 'Cash', links: { site: 'a', photos: 'b' }, tiers: [1, 2] };

test('only edited fields are changes, and a list goes whole', () => {
  const values = { ...was, links: { site: '', photos: 'b' }, tiers: [1, 3] };
  expect(changesIn({ was, values })).toEqual({ links: { site: '' }, tiers: [1, 3] });
  expect(changesIn({ was, values: structuredClone(was) })).toEqual({});
});

test('a colleague’s fee and my notes are both kept', () => {
  const saved = { ...was, fee: 45 };
  expect(rebase({ was, values: { ...was, notes: 'Checks' } }, saved)).toEqual({
    was: saved,
    values: { ...saved, notes: 'Checks' },
    conflicts: [],
  });
});

test('a field that both changed keeps my text, and what I started from', () => {
  const values = { ...was, links: { site: 'mine', photos: 'b' }, tiers: [1] };
  const saved = { ...was, links: { site: 'theirs', photos: 'c' }, tiers: [1, 2, 3] };
  const rebased = rebase({ was, values }, saved);
  expect(rebased).toEqual({
    was: { ...was, links: { site: 'a', photos: 'c' } },
    values: { ...values, links: { site: 'mine', photos: 'c' } },
    conflicts: ['links.site', 'tiers'],
  });
  expect(rebase(rebased, saved)).toEqual(rebased);
});

test('my own save, whose answer was lost, is no conflict', () => {
  const values = { ...was, fee: 50 };
  expect(rebase({ was, values }, values)).toEqual({ was: values, values, conflicts: [] });
});

test('a key that I removed stays removed', () => {
  const { values } = rebase({ was: { a: 1, b: 1 }, values: { a: 1 } }, { a: 2, b: 1 });
  expect(values).toStrictEqual({ a: 2 });
});
