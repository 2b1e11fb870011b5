import { keepPreviousData } from '@tanstack/react-query';
import { useCompetition } from '@/domain/competition/queries';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';

/** The server's clock decides, so this is asked again as time passes and when the dates change. */
export function useRegistration() {
  const competition = useCompetition().data;
  // Not sent. They are part of the query's key, so a change to one asks again.
  const dependsOn = [
    competition?.dateRegistrationEarly,
    competition?.dateRegistrationOpen,
    competition?.dateRegistrationClosed,
    competition?.registrationStatus,
    competition?.timeZone,
    competition?.opening,
    competition?.endDate ?? competition?.startDate,
    competition?.archived,
    competition?.lent?.lentAt,
  ];
  return queries.useQuery(
    'get',
    '/api/v1/registration',
    { dependsOn },
    {
      select: (registration): Schemas['Registration'] =>
        competition?.archived
          ? { ...registration, open: false, closedBecause: 'closed' }
          : registration,
      enabled: competition !== undefined,
      placeholderData: keepPreviousData,
      refetchInterval: 60_000,
    },
  );
}
