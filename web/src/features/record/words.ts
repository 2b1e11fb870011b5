import type { Place } from '@/domain/competition/places';
import { spell } from '@/domain/competition/words';
import type { Result } from './api';

/** The levels at which points are kept, lowest first. */
export const LADDER = [
  'Newcomer',
  'Bronze',
  'Silver',
  'Gold',
  'Novice',
  'Prechamp',
  'Championship',
] as const;

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

/** A calendar date that stays on one line. */
export function dayOf(date: string | null): string {
  return date ? DAY.format(new Date(date)).replaceAll(' ', '\u00a0') : '';
}

export function placeOf({ placeRank, tied, placeTo, final, disqualified }: Result): Place {
  return { rank: placeRank, tied: final && tied, to: final ? undefined : placeTo, disqualified };
}

/** The dances, unless the event's name has already said them. */
export function dancesOf({ event, dances }: Result): string {
  const names = dances.map(spell);
  return names.every((name) => event.includes(name)) ? '' : names.join(', ');
}
