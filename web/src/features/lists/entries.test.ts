import { expect, test } from 'vitest';
import type { Event } from '@/domain/competition/schedule';
import { fieldsOf, keyOf, linesOf, narrow } from './entries';

const event = (id: string, name: string) => ({ id, name, dances: [] }) as unknown as Event;
const dancer = (name: string) => ({ id: name, name, school: null });

const fields = fieldsOf(
  [event('w', 'Bronze Waltz'), event('j', 'Gold Jive'), event('t', 'Silver Tango')],
  [
    { number: null, lead: dancer('Fay'), follow: null, eventIds: ['w'] },
    { number: null, lead: dancer('Émile'), follow: null, eventIds: ['w', 'deleted'] },
    { number: 110, lead: dancer('Łukasz'), follow: dancer('Zoë'), eventIds: ['j', 'w'] },
    { number: 99, lead: dancer('Yan'), follow: dancer('Ada'), eventIds: ['w'] },
  ],
);

test('a field is in order of number, and then of name', () => {
  const leads = fields.map(({ entries }) => entries.map(({ couple }) => couple.lead?.name));
  expect(leads).toEqual([['Yan', 'Łukasz', 'Émile', 'Fay'], ['Łukasz'], []]);
});

test('a search may name the event and the dancers together', () => {
  const lines = (query: string) =>
    linesOf(narrow(fields, query)).map((line) =>
      'couple' in line ? line.couple.lead?.name : line.event.name,
    );
  expect(lines('ZOE jive lukasz')).toEqual(['Gold Jive', 'Łukasz']);
  expect(lines('waltz')).toEqual(['Bronze Waltz', 'Yan', 'Łukasz', 'Émile', 'Fay']);
  expect(lines('jive yan')).toEqual([]);
});

test('no two lines share a key', () => {
  const keys = linesOf(fields).map(keyOf);
  expect(new Set(keys).size).toBe(8);
});
