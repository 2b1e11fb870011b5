import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => unwrap(api.GET('/api/v1/site')),
  staleTime: Infinity,
});

/** Whether a mailed link is worth offering. At a venue, nobody passes on what is in the outbox. */
export function useSendsMail() {
  const site = useQuery(siteQuery).data;
  return !site || site.mail === 'smtp' || (site.mail === 'outbox' && !site.venue);
}

const UNAVAILABILITIES = ['unknown_competition', 'competition_suspended'] as const;

export type Unavailability = (typeof UNAVAILABILITIES)[number];

/** Why this address has no competition to show, if that is what the failure says. */
export function unavailability(error: unknown): Unavailability | undefined {
  return UNAVAILABILITIES.find((code) => error instanceof Problem && error.code === code);
}

export const isUnknownCompetition = (error: unknown) =>
  unavailability(error) === 'unknown_competition';
