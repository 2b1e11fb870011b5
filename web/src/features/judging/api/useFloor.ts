import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { keepLastJudge } from '@/domain/judging/lastJudge';
import { liveQuery } from '@/domain/live/liveQuery';
import type { JudgeFloor } from '../types';
import { reduceFloor } from './floorChanges';
import type { Phone } from './phone';

/** The judge's rounds: live when the server answers, and until then as this device last saw them. */
export function useFloor({ judgeId, store, fetchFloor, recover }: Phone, enabled: boolean) {
  const query = useQuery({
    ...liveQuery<JudgeFloor>({
      key: ['judgeFloor', judgeId],
      audiences: ['judge'],
      fetch: fetchFloor,
      reduce: reduceFloor,
    }),
    enabled,
    // A phone that is locked out must not keep the rounds in memory either.
    gcTime: 0,
  });

  const [lastSeen, setLastSeen] = useState(() => store.floor);
  const { data } = query;
  if (data && data !== lastSeen) setLastSeen(data);

  useEffect(() => {
    if (!data) return;
    store.keepFloor(data);
    store.tidy(data);
  }, [data, store]);

  const epoch = data?.epoch;
  useQuery({
    queryKey: ['judgeRecovery', judgeId, epoch],
    queryFn: epoch ? () => recover(epoch).then(() => null) : skipToken,
    retry: true,
    staleTime: Infinity,
    gcTime: 0,
  });

  const name = lastSeen?.judge.name;
  useEffect(() => {
    if (name) keepLastJudge({ id: judgeId, name });
  }, [judgeId, name]);

  return { floor: lastSeen, query };
}
