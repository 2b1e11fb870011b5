import type { Schemas } from '@/shared/api/types';
import { addDays } from '@/shared/time/clock';

export interface Day {
  date: string;
  entries: number;
  total: number;
}

/** Running totals, starting from nothing on the day before the first entry. */
export function runningTotals(registrations: Schemas['Dashboard']['registrations']): Day[] {
  const [first] = registrations;
  if (!first) return [];
  let total = 0;
  return [{ date: addDays(first.date, -1), entries: 0 }, ...registrations].map((day) => ({
    ...day,
    total: (total += day.entries),
  }));
}

/** The line's corners. It stays level through days without entries, and rises on the day itself. */
export function corners(days: Day[]): { date: string; total: number }[] {
  return days.flatMap(({ date, entries, total }) => [
    ...(entries > 0 ? [{ date: addDays(date, -1), total: total - entries }] : []),
    { date, total },
  ]);
}

/** Round whole numbers from 0 to at least `most`, in five steps or fewer. */
export function axisTicks(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 5 >= most) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, n) => n * step);
}
