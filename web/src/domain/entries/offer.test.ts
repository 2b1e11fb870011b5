import { expect, test } from 'vitest';
import type { Event } from '@/domain/competition/schedule';
import { shortName } from './offer';

test.each([
  ['Pre-Champ Latin (C/R)', 'Cha Cha · Rumba'],
  ['Adult Pre-Champ Latin (C/R)', 'Adult Cha Cha · Rumba'],
  ['Pre-Champ Latin', 'Cha Cha · Rumba'],
  ['Pre-Champ Cha Cha/Rumba', 'Cha Cha/Rumba'],
  ['The Larkspur Cup', 'The Larkspur Cup'],
])('under its style and level, %s is listed as %s', (name, listed) => {
  const dances = [{ name: 'ChaCha' }, { name: 'Rumba' }];
  expect(shortName({ name, level: 'Prechamp', style: 'Latin', dances } as Event)).toBe(listed);
});
