import type { Schemas } from '@/shared/api/types';

const SPELLINGS = new Map([['Prechamp', 'Pre-Champ']]);

/** A level, style or dance as people write it: 'ChaCha' is 'Cha Cha'. */
export function spell(name: string): string {
  return SPELLINGS.get(name) ?? name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}

export function danceList(event: Schemas['PublicEvent']): string {
  return event.dances.map((dance) => spell(dance.name)).join(' · ');
}

/** '1st', '12th'; in the workings, a shared place such as 3.5 is '3½'. */
export function ordinal(place: number): string {
  if (!Number.isInteger(place)) return figure(place);
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** Places and their totals are whole or halves. */
export function figure(value: number): string {
  return Number.isInteger(value) ? String(value) : `${Math.floor(value)}½`;
}

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n.toLocaleString('en-US')} ${n === 1 ? noun : plural}`;
}

export const ROLE_NAMES: Record<Schemas['Role'], string> = {
  admin: 'admin',
  scrutineer: 'scrutineer',
  chairman: 'chairman',
  deckCaptain: 'deck captain',
  mc: 'MC',
};

const DATES = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

/** Calendar dates (2026-03-14), which read the same in every time zone. */
export function dateRange(
  start: string | null | undefined,
  end: string | null | undefined,
): string {
  const [first, last] = [start ?? end, end ?? start];
  return first && last ? DATES.formatRange(new Date(first), new Date(last)) : '';
}

/** The dances, unless the event's name has already said them. */
export function dancesUnsaid(event: Schemas['PublicEvent']): string {
  const said = event.name.replaceAll('-', ' ');
  return event.dances.every(({ name }) => said.includes(spell(name).replaceAll('-', ' ')))
    ? ''
    : danceList(event);
}
