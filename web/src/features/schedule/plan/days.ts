import { inZone } from '@/shared/time/clock';

const formats = new Map<string, Intl.DateTimeFormat>();

/** An instant as a datetime-local input holds it, in the competition's zone: 2027-02-13T08:00. */
export function wallMinute(instant: string | number, timeZone: string): string {
  const format =
    formats.get(timeZone) ?? inZone('sv-SE', timeZone, { dateStyle: 'short', timeStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(new Date(instant)).replace(' ', 'T');
}

export const dayOf = (instant: string, timeZone: string) =>
  wallMinute(instant, timeZone).slice(0, 10);

export const toWallTime = (minute: string) => `${minute.slice(0, 16)}:00`;

const DAY = new Intl.DateTimeFormat('en-US', {
  timeZone: 'UTC',
  weekday: 'long',
  month: 'short',
  day: 'numeric',
});

export const dayName = (day: string) => DAY.format(new Date(day));
export const weekday = (day: string) => dayName(day).slice(0, 3);

export const minutesBetween = (from: string, to: string) =>
  (Date.parse(to) - Date.parse(from)) / 60_000;
