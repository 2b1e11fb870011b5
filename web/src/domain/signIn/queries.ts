import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';

export const signInOptionsQuery = queryOptions({
  queryKey: ['signInOptions'],
  queryFn: () => unwrap(api.GET('/api/v1/sign-in-options')),
  staleTime: Infinity,
});
