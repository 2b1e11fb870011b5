import { count, dateRange } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { daysBetween, todayIn } from '@/shared/time/clock';

export function whenAndWhere(competition: Schemas['Competition']): string {
  const { startDate, endDate, location, timeZone } = competition;
  const days = startDate ? daysBetween(todayIn(timeZone), startDate) : 0;
  return [dateRange(startDate, endDate), location, days > 0 && `${count(days, 'day')} to go`]
    .filter(Boolean)
    .join(' · ');
}
