import createClient from 'openapi-fetch';
import createQueries from 'openapi-react-query';
import { clientOptions } from './client';
import { Problem } from './problem';
import { queryClient } from './queryClient';
import type { paths } from './schema';

const client = createClient<paths>(clientOptions);
client.use({
  async onResponse({ response }) {
    if (response.ok) return;
    throw Problem.fromAnswer(response.status, await response.json().catch(() => null));
  },
});

/** Queries typed and keyed by their route: `queries.useQuery('get', '/api/v1/schools')`. */
export const queries = createQueries(client);

/** Reads these routes again, and those beneath them. It settles when the screen is current. */
export function refetch(...routes: (keyof paths)[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) =>
      routes.some((route) => `${String(queryKey[1])}/`.startsWith(`${route}/`)),
  });
}
