import { useQuery } from '@tanstack/react-query';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { reduceCompetition, reduceCouples, reduceSchedule, reduceTimes } from './reducers';

export const PUBLIC_JITTER_MS = 2_000;

export const competitionQuery = liveQuery<Schemas['Competition']>({
  key: ['competition'],
  audiences: [...PUBLIC_AUDIENCES, 'judge'],
  fetch: (atLeast) => unwrap(api.GET('/api/v1/competition', { params: { query: { atLeast } } })),
  reduce: reduceCompetition,
  jitterMs: PUBLIC_JITTER_MS,
});

export const scheduleQuery = liveQuery<Schemas['Schedule']>({
  key: ['schedule'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/schedule', { params: { query: { atLeast } } })),
  reduce: reduceSchedule,
  jitterMs: PUBLIC_JITTER_MS,
});

export const couplesQuery = liveQuery<Schemas['Couples']>({
  key: ['couples'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/couples', { params: { query: { atLeast } } })),
  reduce: reduceCouples,
  jitterMs: PUBLIC_JITTER_MS,
});

const TIMES_AGE_MS = 60_000;

type Times = Schemas['Times'];

/** Estimates and the agenda move with the clock as well as with the floor, so they also age. */
export function timesFrom(key: string[], fetch: (atLeast?: number) => Promise<Times>) {
  return {
    ...liveQuery<Times>({
      key: ['times', ...key],
      audiences: [...PUBLIC_AUDIENCES, 'judge'],
      fetch,
      reduce: reduceTimes,
      jitterMs: PUBLIC_JITTER_MS,
    }),
    staleTime: TIMES_AGE_MS,
    refetchInterval: TIMES_AGE_MS,
  };
}

export const timesQuery = timesFrom([], (atLeast) =>
  unwrap(api.GET('/api/v1/times', { params: { query: { atLeast } } })),
);

export const staffTimesQuery = timesFrom(['staff'], (atLeast) =>
  unwrap(api.GET('/api/v1/plan/times', { params: { query: { atLeast } } })),
);

export const useCompetition = () => useQuery(competitionQuery);
export const useSchedule = () => useQuery(scheduleQuery);
export const useCouples = () => useQuery(couplesQuery);

/** Undefined until the competition has loaded. */
export const useSettings = () => useCompetition().data?.settings;

/** For a brand line, which needs some words while the name is on its way. */
export const useCompetitionName = () => useCompetition().data?.fullName ?? 'Ballroom competition';

/** Whether the judges' marks of a released event are public. */
export function useMarksShown(): boolean {
  const competition = useCompetition().data;
  return Boolean(competition?.resultsPageShown && !competition.settings.hideMarks);
}

/** Nothing can be changed while it is archived, or lent to a laptop. */
export const isReadOnly = (competition: Schemas['Competition'] | undefined) =>
  Boolean(competition?.archived || competition?.lent);
