import { useQuery } from '@tanstack/react-query';
import { allDanced } from '@/domain/competition/schedule';
import { api, unwrap } from '@/shared/api/client';
import type { JudgeFloor } from '../types';

const ASK_EVERY_MS = 60_000;

/** A judge's stream tells only of their own rounds, so one who has none left asks the schedule. */
export function useDancingOver({ rounds, revision }: JudgeFloor): boolean {
  const idle = rounds.length === 0;
  const { data } = useQuery({
    queryKey: ['dancingOver', revision],
    queryFn: () =>
      unwrap(api.GET('/api/v1/schedule', { params: { query: { atLeast: revision } } })).then(
        allDanced,
      ),
    enabled: idle,
    refetchInterval: ASK_EVERY_MS,
  });
  return idle && data === true;
}
