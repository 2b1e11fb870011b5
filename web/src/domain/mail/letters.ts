import { api, unwrap } from '@/shared/api/client';
import { queries, refetch } from '@/shared/api/queries';
import type { paths } from '@/shared/api/schema';
import type { Schemas } from '@/shared/api/types';

export type Letter = Schemas['Letter'];
type Filter = NonNullable<paths['/api/v1/letters']['get']['parameters']['query']>;

/** The most that one list can hold. */
export const MOST_LETTERS = 5_000;

export const hasFailed = ({ state }: Letter) => state === 'refused' || state === 'givenUp';

/** How often to read these again. Mail leaves after the request that caused it. */
export function checkEvery(letters: (Letter | null | undefined)[] = []): number | false {
  const states = letters.map((letter) => letter?.state);
  if (states.includes('waiting')) return 2_000;
  return states.includes('retrying') && 10_000;
}

export const lettersQuery = (query: Filter) =>
  queries.queryOptions(
    'get',
    '/api/v1/letters',
    { params: { query } },
    { refetchInterval: ({ state }) => checkEvery(state.data?.letters) },
  );

/** What can be done about letters: a competition's, or the platform's own. */
export interface LetterActions {
  resend: (letterIds: string[]) => Promise<unknown>;
  dismiss: (letterIds: string[]) => Promise<unknown>;
  refresh: () => unknown;
}

export const competitionLetters: LetterActions = {
  resend: (letterIds) => unwrap(api.POST('/api/v1/letters/resend', { body: { letterIds } })),
  dismiss: (letterIds) => unwrap(api.POST('/api/v1/letters/dismiss', { body: { letterIds } })),
  refresh: () =>
    refetch('/api/v1/letters', '/api/v1/dashboard', '/api/v1/invoices', '/api/v1/staff'),
};
