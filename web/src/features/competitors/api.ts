import { queryOptions, useMutation } from '@tanstack/react-query';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type Person = Schemas['Person'];
export type RosterRow = Schemas['RosterRow'];

/** Dancers and captains change these from elsewhere, and the public stream does not carry them. */
const POLL_MS = 30_000;

const listQuery = <T>(name: string, queryFn: () => Promise<T>) =>
  queryOptions({ queryKey: ['registry', 'competitors', name], queryFn, refetchInterval: POLL_MS });

export const rosterQuery = listQuery(
  'roster',
  async () => (await unwrap(api.GET('/api/v1/roster'))).people,
);
export const unconfirmedQuery = listQuery('unconfirmed', () =>
  unwrap(api.GET('/api/v1/registrations')),
);
export const duplicatesQuery = listQuery('duplicates', () => unwrap(api.GET('/api/v1/duplicates')));
export const claimsQuery = listQuery('claims', () => unwrap(api.GET('/api/v1/claims')));
export const numbersQuery = listQuery('numbers', () => unwrap(api.GET('/api/v1/numbers')));
export const captainsQuery = listQuery('captains', () => unwrap(api.GET('/api/v1/captains')));

/**
 * A write that ends once the lists show its outcome; a refusal may mean that they were stale.
 * `onDone` comes first, while the row that the write removes is still there.
 */
export function useWrite<Answer, Input = void>(
  write: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer, input: Input) => void,
) {
  return useMutation({ mutationFn: write, onSuccess: onDone, onSettled: () => registryChanged() });
}

export const about = ({ id }: Pick<Person, 'id'>) => ({ path: { personId: id } });
