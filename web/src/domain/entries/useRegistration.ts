import { keepPreviousData } from '@tanstack/react-query';
import { useCompetition } from '@/domain/competition/queries';
import { queries } from '@/shared/api/queries';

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
    competition?.archived,
  ];
  return queries.useQuery(
    'get',
    '/api/v1/registration',
    { dependsOn },
    {
      select: ({ open, phase }) => ({ open: open && !competition?.archived, phase }),
      enabled: competition !== undefined,
      placeholderData: keepPreviousData,
      refetchInterval: 60_000,
    },
  );
}
