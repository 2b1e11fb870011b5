import { queryOptions } from '@tanstack/react-query';
import { queries } from '@/shared/api/queries';

export const directoryQuery = queryOptions({
  ...queries.queryOptions('get', '/api/v1/directory'),
  select: ({ competitions }) => competitions,
});
