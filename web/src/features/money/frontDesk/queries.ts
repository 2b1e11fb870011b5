import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { POLL_MS } from '../api';

export const frontDeskQuery = queryOptions({
  queryKey: ['registry', 'desk'],
  queryFn: async () => (await unwrap(api.GET('/api/v1/roster'))).people,
  refetchInterval: POLL_MS,
});
