import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useCompetition } from '@/domain/competition/queries';
import { api, unwrap } from '@/shared/api/client';

/** The server's clock decides, so this is asked again as time passes and when the dates change. */
export function useRegistration() {
  const competition = useCompetition().data;
  return useQuery({
    queryKey: [
      'registration',
      competition?.dateRegistrationEarly,
      competition?.dateRegistrationOpen,
      competition?.dateRegistrationClosed,
      competition?.registrationStatus,
      competition?.timeZone,
      competition?.archived,
    ],
    queryFn: () => unwrap(api.GET('/api/v1/registration')),
    select: ({ open, phase }) => ({ open: open && !competition?.archived, phase }),
    enabled: competition !== undefined,
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
}
