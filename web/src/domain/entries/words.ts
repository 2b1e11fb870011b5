import type { Schemas } from '@/shared/api/types';

export const TIER_NAMES: Record<Schemas['Tier'], string> = {
  early: 'Early',
  regular: 'Regular',
  late: 'Late',
};

export const STYLE_LEVELS = [
  ['Standard', 'standardLevel'],
  ['Latin', 'latinLevel'],
  ['Smooth', 'smoothLevel'],
  ['Rhythm', 'rhythmLevel'],
] as const;

export const PROFILE_LEVELS: Schemas['ProfileLevel'][] = [
  'Newcomer',
  'Bronze',
  'Silver',
  'Gold',
  'Syllabus',
  'Novice',
  'Prechamp',
  'Championship',
];

export function fullName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`.trim();
}

/** They have had their name removed, and their record can't be renamed, merged or deleted. */
export const isAnonymous = ({ firstName, lastName }: Schemas['Person']) =>
  firstName === 'Anonymous' && lastName === 'Dancer';

/** 'Leading Ada Byrne', 'Following, partner TBA' */
export function dancingWith(role: Schemas['DanceRole'], partner: string | null | undefined) {
  const dancing = role === 'lead' ? 'Leading' : 'Following';
  return partner ? `${dancing} ${partner}` : `${dancing}, partner TBA`;
}

export const VOUCHING =
  'If you were entered already without this address, it is shown to someone who can vouch for it, such as your partner or captain.';

export const whyHeld = ({ dancer, waitsFor }: Schemas['HeldRegistration']) =>
  `${dancer} was entered already, without this address. Someone must vouch for it, so we have asked ${waitsFor}. The entries that they have stand. This form waits at its price, and we will email you the answer.`;
