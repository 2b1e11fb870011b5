import { refetch } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import { sessionQuery } from '@/shared/api/session';

/** The session carries the name and the address too. */
export const accountChanged = () =>
  Promise.all([refetch('/api/v1/account'), queryClient.invalidateQueries(sessionQuery)]);
