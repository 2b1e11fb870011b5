const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long' });

/** The date of an instant, where the reader is. */
export function localDay(instant: string): string {
  return DAY.format(new Date(instant));
}
