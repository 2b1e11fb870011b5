import { expect, test } from 'vitest';
import {
  blankDraft,
  NO_DETAILS,
  NO_PARTNERSHIP,
  partnerGaps,
  partnershipGaps,
  prefilled,
  splitName,
  stillOffered,
} from './draft';

test.each([
  ['Ana de la Cruz', 'Ana', 'de la Cruz'],
  [' de la Cruz,  Ana ', 'Ana', 'de la Cruz'],
  ['Ana', 'Ana', ''],
  ['', '', ''],
])('a search for "%s" starts a new partner as %s / %s', (typed, firstName, lastName) => {
  expect(splitName(typed)).toEqual({ firstName, lastName });
});

test('a partner who was only searched for is asked about, never sent as TBA', () => {
  const sought = { ...NO_PARTNERSHIP, partner: { kind: 'sought', query: 'Ana' } as const };
  expect(partnershipGaps([NO_PARTNERSHIP], true, () => [])).toEqual({});
  expect(Object.keys(partnershipGaps([sought], true, () => []))).toEqual([
    'partnerships[0].partner',
    'partnerships[0].role',
    'partnerships[0].eventIds',
  ]);
});

test('a new partner with the name of someone on the list must be told apart', () => {
  const [partner, matches] = [{ kind: 'new', dancer: NO_DETAILS }, [{ personId: 'ana' }]];
  expect(partnerGaps(partner, 'partner', matches)).toHaveProperty('partner');
  expect(partnerGaps({ ...partner, isNamesake: true }, 'partner', matches)).toEqual({});
});

test('a draft sheds the events and categories that have gone since', () => {
  const draft = {
    ...blankDraft({ firstName: 'Ana', category: 'gone' }),
    partnerships: [{ ...NO_PARTNERSHIP, eventIds: ['waltz', 'gone'] }],
  };
  const { dancer, partnerships } = stillOffered(draft, ['waltz'], ['student']);
  expect(dancer).toMatchObject({ firstName: 'Ana', category: '' });
  expect(partnerships[0].eventIds).toEqual(['waltz']);
});

test('more events start from the only partnership, and from nothing when there are two', () => {
  const ana = { role: 'lead', partner: { id: 'ana' } };
  const start = (entries) => blankDraft({}, entries).partnerships[0];
  expect(start([ana, ana])).toMatchObject({ role: 'lead', partner: { dancer: { id: 'ana' } } });
  expect(start([ana, { ...ana, role: 'follow' }])).toBe(NO_PARTNERSHIP);
});

const ADA = {
  firstName: 'Ada',
  lastName: 'Byrne',
  email: 'ada@example.org',
  school: 'Eastfield',
  levels: { latinLevel: 'Silver', smoothLevel: 'Gold' },
} as const;

test('signing in fills the gaps of a form already begun, once', () => {
  const draft = prefilled(blankDraft({ firstName: 'ada', levels: { latinLevel: 'Bronze' } }), ADA);
  expect(draft.dancer).toMatchObject({
    ...ADA,
    firstName: 'ada',
    levels: { latinLevel: 'Bronze', smoothLevel: 'Gold' },
  });
  const cleared = { ...draft, dancer: { ...draft.dancer, school: '' } };
  expect(prefilled(cleared, ADA).dancer.school).toBe('');
});

test('a form begun for someone else gets the address alone', () => {
  const { dancer } = prefilled(blankDraft({ firstName: 'Tom' }), ADA);
  expect(dancer).toEqual(blankDraft({ firstName: 'Tom', email: ADA.email }).dancer);
});
