import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';

export const directoryQuery = queryOptions({
  queryKey: ['directory'],
  queryFn: async () => (await unwrap(api.GET('/api/v1/directory'))).competitions,
});
