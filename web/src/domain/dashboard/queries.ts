import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, unwrap } from '@/shared/api/client';

/** These follow the clock and staff-only data, which the public stream does not carry. */
const POLL_MS = 15_000;

export const dashboardQuery = queryOptions({
  queryKey: ['dashboard'],
  queryFn: () => unwrap(api.GET('/api/v1/dashboard')),
  refetchInterval: POLL_MS,
});

/** Asks again after each write from this tab, since any of them may tick a step. */
export function useDashboard() {
  const client = useQueryClient();
  useEffect(
    () =>
      client.getMutationCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'success') {
          void client.invalidateQueries({ queryKey: dashboardQuery.queryKey });
        }
      }),
    [client],
  );
  return useQuery(dashboardQuery);
}
