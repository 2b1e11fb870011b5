import type { Event } from '@/domain/competition/schedule';
import { danceList, spell } from '@/domain/competition/words';
import { queries } from '@/shared/api/queries';

export const catalogueQuery = queries.queryOptions(
  'get',
  '/api/v1/catalogue',
  {},
  { staleTime: Infinity },
);

/** The keys that occur, those of `order` first and any others as they come. */
export function inOrder(keys: string[], order: string[]): string[] {
  return [...new Set([...order, ...keys])].filter((key) => keys.includes(key));
}

/** An event's name under headings that have already said its style and level. */
export function shortName(event: Event): string {
  const [level, style] = [spell(event.level), spell(event.style)];
  const said = event.name.includes(`${level} ${style}`) ? ` ${level} ${style} ` : ` ${level} `;
  const rest = ` ${event.name} `.replace(said, ' ').trim();
  // There is room here to spell out initials such as (W/Q).
  const spelled = rest.replace(/\(\p{Lu}+(\/\p{Lu}+)+\)$/u, () => danceList(event));
  return spelled || danceList(event) || event.name;
}
