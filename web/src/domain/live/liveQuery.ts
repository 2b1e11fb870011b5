import { queryOptions } from '@tanstack/react-query';
import { Problem } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { type LiveDefinition, type Snapshot, Snapshots } from './snapshots';

export const snapshots = new Snapshots(queryClient);

/** The streams that carry every public change. */
export const PUBLIC_AUDIENCES = ['public', 'crew', 'scrutiny'] as const;

const AFTER_FAILURE_MS = 10_000;

/** Options for `useQuery` of a snapshot that the stream keeps current. */
export function liveQuery<T extends Snapshot>(definition: LiveDefinition<T>) {
  return queryOptions({
    queryKey: definition.key,
    queryFn: () => snapshots.load(definition),
    meta: { live: definition },
    staleTime: ({ state }) => (state.status === 'error' ? 0 : Infinity),
    refetchInterval: ({ state: { error } }) =>
      error instanceof Problem && error.transient ? AFTER_FAILURE_MS : false,
  });
}

/** Caches the snapshot that a write answered with, plus whatever the stream has said since. */
export function putSnapshot<T extends Snapshot>(
  query: ReturnType<typeof liveQuery<T>>,
  snapshot: T,
): void {
  snapshots.put(query.meta?.live as LiveDefinition<T>, snapshot);
}
