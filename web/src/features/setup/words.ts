import { count, spell } from '@/domain/competition/words';
import { fold } from '@/shared/text/search';
import type { Event } from './types';

const NUMERALS = ['', 'I', 'II', 'III', 'IV'];

/** 'Senior2' is 'Senior II', and 'Under21' is 'Under 21'. */
export function ageName(age: string): string {
  return age
    .replace('Preteen', 'Pre-Teen')
    .replace(/\d+$/, (digits) => ` ${NUMERALS[Number(digits)] ?? digits}`);
}

export const dancesOf = (event: Event) => event.dances.map(({ name }) => name);

export const danceWords = (dances: string[]) => dances.map(spell).join(', ');

export const entryCount = (entries: number) => count(entries, 'entry', 'entries');

/** One event by its name, or several by their number. */
export function naming(events: Event[]): string {
  return events.length === 1 && events[0] ? events[0].name : count(events.length, 'event');
}

const wordsOf = (text: string) => fold(text.replace(/[/-]/g, ' ')).split(/\s+/).filter(Boolean);

/** Whether the name says more than the event's place in the grid, its age and its dances do. */
export function hasOwnName(event: Event): boolean {
  const facts = [event.level, event.style, ageName(event.ageCategory ?? ''), ...dancesOf(event)];
  const said = new Set(facts.flatMap((fact) => wordsOf(`${fact} ${spell(fact)}`)));
  const withoutCodes = event.name.replace(/\([A-Z/, ]+\)$/, '');
  return wordsOf(withoutCodes).some((word) => word.length > 1 && !said.has(word));
}
