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

/** 'Leading Ada Byrne', 'Following, partner TBA' */
export function dancingWith(role: Schemas['DanceRole'], partner: string | null | undefined) {
  const dancing = role === 'lead' ? 'Leading' : 'Following';
  return partner ? `${dancing} ${partner}` : `${dancing}, partner TBA`;
}
