import { expect, test } from 'vitest';
import { candidatesOf, search } from './candidates';

const dancer = (name) => ({ id: name, name, school: null });
const candidates = candidatesOf([
  { number: 120, lead: dancer('Łukasz Wójcik'), follow: dancer('Zoë O’Hara') },
  { number: 12, lead: dancer('Sam Reed'), follow: dancer('Zoë O’Hara') },
  { number: 12, lead: dancer('Sam Reed'), follow: null },
]);

test('a number comes before the longer ones that start with it', () => {
  expect(search(candidates, ' 12').map(({ who, detail }) => [who.number, detail])).toEqual([
    [12, 'with Zoë O’Hara, TBA'],
    [120, 'with Zoë O’Hara'],
  ]);
});

test('names are found without their accents, in any order', () => {
  expect(search(candidates, 'wojcik lukasz')).toMatchObject([{ name: 'Łukasz Wójcik' }]);
  expect(search(candidates, "ZOE o'hara")).toMatchObject([{ numbers: [120, 12] }]);
});
