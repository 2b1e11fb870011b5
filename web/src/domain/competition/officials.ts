import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';

/** With the judges' links and codes, so for the staff alone. */
export const officialsQuery = queryOptions({
  queryKey: ['officials'],
  queryFn: () => unwrap(api.GET('/api/v1/officials')),
});
