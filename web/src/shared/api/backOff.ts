const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 10_000;

/** Milliseconds to wait before a retry. It is randomized so that devices don't all retry at once. */
export function backOff(failures: number, random = Math.random): number {
  const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures);
  return (ceiling * (1 + random())) / 2;
}
