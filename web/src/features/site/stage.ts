import { isToCome } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';

export type Stage = 'ahead' | 'live' | 'over';

type Dates = Pick<Schemas['Competition'], 'startDate' | 'endDate' | 'archived'>;

/** Which front page suits. What happens on the floor outranks the dates, which may be wrong. */
export function stageOf(
  { startDate, endDate, archived }: Dates,
  rounds: Schemas['PublicRound'][],
  now: string,
): Stage {
  if (archived) return 'over';
  if (rounds.some(({ state }) => state === 'running' || state === 'marked')) return 'live';
  const [first, last, today] = [startDate ?? endDate, endDate ?? startDate, now.slice(0, 10)];
  if (!first || !last) return rounds.length > 0 ? 'live' : 'ahead';
  if (today > last) return 'over';
  const underWay = rounds.some(({ state }) => state === 'posted') && rounds.some(isToCome);
  return today >= first || underWay ? 'live' : 'ahead';
}
