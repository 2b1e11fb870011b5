const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long' });

/** The date of an instant, where the reader is. */
export function localDay(instant: string): string {
  return DAY.format(new Date(instant));
}

/** An instant by this device's clock: 'Mar 13, 2:05 PM' */
export function localMoment(instant: string): string {
  const parts = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return new Date(instant).toLocaleString('en-US', parts);
}
