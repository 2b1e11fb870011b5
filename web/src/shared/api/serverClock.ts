let told: { time: number; wall: number; steady: number } | undefined;

/** Records the server's time from a response's Date header. Pass only uncached responses. */
export function noteServerTime(response: Response): void {
  const time = Date.parse(response.headers.get('Date') ?? '');
  if (time) told = { time, wall: Date.now(), steady: performance.now() };
}

/**
 * The server's time, whatever this device is set to. The steady clock may stop in sleep, and the
 * wall clock may be put back, so whichever has run further is believed.
 */
export function serverNow(): number {
  if (!told) return Date.now();
  return told.time + Math.max(Date.now() - told.wall, performance.now() - told.steady);
}
