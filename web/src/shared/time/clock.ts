const DAY_MS = 86_400_000;

/** What a clock in `timeZone` shows at `instant`, as in 2027-02-01T23:59:00. */
export function wallTime(instant: number, timeZone: string): string {
  // Swedish writes dates and times as ISO 8601 does.
  return inZone('sv-SE', timeZone, { dateStyle: 'short', timeStyle: 'medium' })
    .format(instant)
    .replace(' ', 'T');
}

/** 'Eastern Time' */
export function zoneName(timeZone: string): string {
  if (timeZone === 'UTC') return timeZone;
  const parts = inZone('en-US', timeZone, { timeZoneName: 'longGeneric' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

/** A date formatter for `timeZone`, or for the device's own zone if it does not know that one. */
export function inZone(locale: string, timeZone: string, options: Intl.DateTimeFormatOptions) {
  try {
    return new Intl.DateTimeFormat(locale, { ...options, timeZone });
  } catch {
    return new Intl.DateTimeFormat(locale, options);
  }
}

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const HOUR = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: 'UTC' });

export const dayOf = (wall: string) => DAY.format(new Date(`${wall}Z`));
export const hourOf = (wall: string) => HOUR.format(new Date(`${wall}Z`));

/** These work on calendar dates (2027-03-14), which know no daylight saving. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export const todayIn = (timeZone: string) => wallTime(Date.now(), timeZone).slice(0, 10);

/** 'today', 'tomorrow', 'in 12 days', 'in 4 months': between the calendar dates of two moments. */
export function howSoon(now: string, then: string): string {
  const days = daysBetween(now.slice(0, 10), then.slice(0, 10));
  const words = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
  return days > 90 ? words.format(Math.round(days / 30.4), 'month') : words.format(days, 'day');
}
