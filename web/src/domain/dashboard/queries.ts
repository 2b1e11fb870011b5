import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queries } from '@/shared/api/queries';

/** Polled, since the figures depend on the time and on data that the public stream does not carry. */
const POLL_MS = 15_000;

export const dashboardQuery = queryOptions(
  queries.queryOptions('get', '/api/v1/dashboard', undefined, { refetchInterval: POLL_MS }),
);

/** Asks again after each write from this tab, since any of them may complete a step of the checklist. */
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
