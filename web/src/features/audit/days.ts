import { inZone } from '@/shared/time/clock';

/** Entries, in their order, under the date that each fell on in the time zone. */
export function byDay<Entry extends { at: string }>(entries: Entry[], timeZone: string) {
  const format = inZone('en-US', timeZone, { dateStyle: 'full' });
  const days = new Map<string, Entry[]>();
  for (const entry of entries) {
    const day = format.format(new Date(entry.at));
    const list = days.get(day) ?? [];
    list.push(entry);
    days.set(day, list);
  }
  return [...days];
}
