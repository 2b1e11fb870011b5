import { matchesLevel } from '@/domain/competition/levelFilter';
import { fold, matcher } from '@/shared/text/search';
import type { Row } from './rows';

export const FILTERS = ['q', 'level', 'style', 'floor', 'day'] as const;
export type Filters = Record<(typeof FILTERS)[number], string>;

export const NO_FILTERS: Filters = { q: '', level: '', style: '', floor: '', day: '' };

/** Breaks, awards and sessions belong to no event, so only a floor or a day leaves them out. */
export function filterRows(rows: Row[], { q, level, style, floor, day }: Filters): Row[] {
  const matches = matcher(q);
  return rows.filter(({ event, title, ...row }) => {
    if (day && row.day !== day) return false;
    if (floor && row.floorId !== null && row.floorId !== floor) return false;
    if (!event) return true;
    return (
      matchesLevel(level, event.level) &&
      (!style || event.style === style) &&
      (!q || matches(fold(title)))
    );
  });
}
