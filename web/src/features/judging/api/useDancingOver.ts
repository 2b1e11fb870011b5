import { allDanced } from '@/domain/competition/schedule';
import { queries } from '@/shared/api/queries';
import type { JudgeFloor } from '../types';

const ASK_EVERY_MS = 60_000;

/** A judge's stream tells only of their own rounds, so one who has none left asks the schedule. */
export function useDancingOver({ rounds, revision }: JudgeFloor): boolean {
  const idle = rounds.length === 0;
  const { data } = queries.useQuery(
    'get',
    '/api/v1/schedule',
    { params: { query: { atLeast: revision } } },
    { select: allDanced, enabled: idle, refetchInterval: ASK_EVERY_MS, gcTime: 0 },
  );
  return idle && data === true;
}
