import { addDays, daysBetween } from '@/shared/time/clock';

const END_OF_DAY = '23:59';

/** The inputs hold 'dateTtime', where the date may be empty: the time then waits for one. */
export function fromDeadline(deadline: string | null): string {
  return deadline?.slice(0, 16) ?? `T${END_OF_DAY}`;
}

export function toDeadline(text: string): string | null {
  const [date, time] = text.split('T');
  return date ? `${date}T${time || END_OF_DAY}:00` : null;
}

/**
 * Four weeks, two weeks and four days before the first day; closer together when it is near, so
 * that none has passed. Null when there is no room for three.
 */
export function suggestDeadlines(startDate: string, today: string) {
  const left = daysBetween(today, startDate);
  if (!(left >= 4)) return null;
  const before = (days: number, share: number) =>
    `${addDays(startDate, -Math.min(days, Math.floor(left * share)))}T${END_OF_DAY}`;
  return {
    dateRegistrationEarly: before(28, 0.75),
    dateRegistrationOpen: before(14, 0.5),
    dateRegistrationClosed: before(4, 0.25),
  };
}
