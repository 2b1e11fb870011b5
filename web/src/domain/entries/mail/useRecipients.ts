import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useAfterPause } from '@/shared/ui/useAfterPause';
import { describeRecipients } from './words';

/** Who would be mailed about a change to a dancer's entries, in words. Null is a change not yet chosen. */
export function useRecipients(personId: string, planned: Schemas['PlannedChange'] | null): string {
  const { paused: body, typing } = useAfterPause(planned);
  const { data } = useQuery({
    // Not the route's own key, or it would be asked again once the entries have gone.
    queryKey: ['recipients', personId, body],
    queryFn: () =>
      body?.entryIds.length
        ? unwrap(
            api.POST('/api/v1/people/{personId}/recipients', {
              params: { path: { personId } },
              body,
            }),
          )
        : null,
    staleTime: Infinity,
    gcTime: 0,
  });
  return describeRecipients(typing ? undefined : data);
}

/** Who would be mailed if these events were deleted, merged or split, in words. */
export function useEventRecipients(events: { id: string }[]): string {
  const body = { eventIds: events.map(({ id }) => id) };
  const { data } = useQuery({
    queryKey: ['recipients', body],
    queryFn: () => unwrap(api.POST('/api/v1/events/recipients', { body })),
    staleTime: Infinity,
    gcTime: 0,
  });
  return describeRecipients(data);
}
