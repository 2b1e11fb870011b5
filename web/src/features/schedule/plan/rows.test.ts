import { describe, expect, it } from 'vitest';
import { filterRows, NO_FILTERS } from './filters';
import { landing, reached } from './rows';

describe('where a moved line lands', () => {
  const all = [...'abcdef'].map((id) => ({ id }));
  const only = (ids) => all.filter(({ id }) => ids.includes(id));

  it('goes before the line under the gap, or at the end', () => {
    expect(landing(all, all, ['e'], 1)).toBe('b');
    expect(landing(all, all, ['a'], 6)).toBeNull();
  });

  it('is no move when dropped beside itself', () => {
    for (const gap of [1, 2, 3]) expect(landing(all, all, ['b', 'c'], gap)).toBeUndefined();
  });

  it('gathers lines that were apart', () => {
    expect(landing(all, all, ['b', 'e'], 1)).toBe('c');
  });

  it('stays next to the last line shown, not at the end of what a filter hides', () => {
    expect(landing(all, only('ac'), ['a'], 2)).toBe('d');
  });
});

describe('the line that the day has reached', () => {
  const day = (...states) => states.map((state) => (state ? { round: { state } } : {}));

  it('follows the rounds that are done, and may be a break', () => {
    expect(reached(day(null, 'posted', 'skipped', 'running', 'posted'))).toBe(3);
    expect(reached(day('posted', null, 'initialized'))).toBe(1);
  });

  it('is the first before the day and after it', () => {
    expect(reached(day(null, 'initialized'))).toBe(0);
    expect(reached(day('posted', 'posted'))).toBe(0);
  });
});

describe('filters', () => {
  const levels = ['Gold', 'Syllabus', 'Novice', 'Prechamp', 'Championship', 'Open', 'Amateur'];
  const rows = [
    ...levels.map((level) => ({ title: level, floorId: 'A', event: { level, style: 'Latin' } })),
    { title: 'Awards', floorId: null },
    { title: 'Break', floorId: 'B' },
  ];
  const left = (filters) => filterRows(rows, { ...NO_FILTERS, ...filters }).map((row) => row.title);

  it('takes Open to mean every open level', () => {
    expect(left({ level: 'Open' })).toEqual([...levels.slice(2), 'Awards', 'Break']);
    expect(left({ level: 'Novice' })).toEqual(['Novice', 'Awards', 'Break']);
  });

  it('keeps awards and breaks, unless they are another floor’s', () => {
    expect(left({ style: 'Smooth' })).toEqual(['Awards', 'Break']);
    expect(left({ style: 'Smooth', floor: 'A' })).toEqual(['Awards']);
  });
});
