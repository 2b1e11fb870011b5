import { useQuery } from '@tanstack/react-query';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { PUBLIC_JITTER_MS } from './queries';

/** What the organizers wrote for the public site: its pages, and who they and the officials are. */
export const programmeQuery = liveQuery<Schemas['Programme']>({
  key: ['programme'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/programme', { params: { query: { atLeast } } })),
  reduce: (programme, { type }) =>
    type === 'programme' || type === 'officials' ? 'refetch' : programme,
  jitterMs: PUBLIC_JITTER_MS,
});

export const useProgramme = () => useQuery(programmeQuery);
