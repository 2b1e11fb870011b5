import { queryOptions } from '@tanstack/react-query';
import { queries } from '@/shared/api/queries';

/** With the judges' links and codes, so for the staff alone. */
export const officialsQuery = queryOptions(queries.queryOptions('get', '/api/v1/officials'));
