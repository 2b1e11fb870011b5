import { useQuery } from '@tanstack/react-query';
import { isFinal } from '@/domain/competition/schedule';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export type Final = Schemas['AwardFinal'];
export type Placing = Schemas['AwardPlacing'];

const REORDERINGS: Schemas['Change']['type'][] = ['order', 'event', 'eventRemoved', 'couples'];

/** A late card or a new pronunciation is not public, so the public stream may not tell of it. */
const RECHECK_MS = 15_000;

const awardsQuery = liveQuery<Schemas['Awards']>({
  key: ['awards'],
  audiences: PUBLIC_AUDIENCES,
  fetch: () => unwrap(api.GET('/api/v1/awards')),
  reduce: (awards, change) =>
    (change.type === 'round' ? isFinal(change.round) : REORDERINGS.includes(change.type))
      ? 'refetch'
      : awards,
});

export const useAwards = () => useQuery({ ...awardsQuery, refetchInterval: RECHECK_MS });

/** Makes public every place from the last up to this one. */
export const release = ({ roundId }: Final, upTo: number) =>
  unwrap(
    api.POST('/api/v1/rounds/{roundId}/release', { params: { path: { roundId } }, body: { upTo } }),
  );

/** Takes this place, and every better one, out of public view again. */
export const takeBack = ({ roundId }: Final, upTo: number) =>
  unwrap(
    api.POST('/api/v1/rounds/{roundId}/withhold', {
      params: { path: { roundId }, query: { upTo } },
    }),
  );

export const rereadAwards = () => queryClient.invalidateQueries({ queryKey: awardsQuery.queryKey });
