import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { queries, refetch } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export const rehearsalQuery = queryOptions(queries.queryOptions('get', '/api/v1/rehearsal'));

export const rereadRehearsal = () => refetch('/api/v1/rehearsal');

export const startRehearsal = () => unwrap(api.POST('/api/v1/rehearsal'));
export const deleteRehearsal = () => unwrap(api.DELETE('/api/v1/rehearsal'));

export const simulationQuery = queryOptions({
  ...queries.queryOptions('get', '/api/v1/simulation'),
  // It switches itself off in the end, and the stream does not say so.
  refetchInterval: 30_000,
});

export async function setSimulation(body: Schemas['Simulation']): Promise<void> {
  const saved = await unwrap(api.PUT('/api/v1/simulation', { body }));
  await queryClient.cancelQueries({ queryKey: simulationQuery.queryKey });
  queryClient.setQueryData(simulationQuery.queryKey, saved);
}
