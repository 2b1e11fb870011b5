import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type Plan = Schemas['PlanView'];
export type Edit = Schemas['Edit'];
export type Outlook = Schemas['Outlook'];
export type Conflict = Schemas['Conflict'];

const REPLANS: Schemas['Change']['type'][] = [
  'order',
  'event',
  'eventRemoved',
  'times',
  'competition',
  'couples',
];

export const planQuery = liveQuery<Plan>({
  key: ['plan'],
  audiences: PUBLIC_AUDIENCES,
  fetch: () => unwrap(api.GET('/api/v1/plan')),
  reduce: (plan, { type }) => (REPLANS.includes(type) ? 'refetch' : plan),
});

export const postEdit = (version: number, edit: Edit) =>
  unwrap(api.POST('/api/v1/plan/edits', { body: { version, edit } }));

export const postUndo = (version: number) =>
  unwrap(api.POST('/api/v1/plan/undo', { body: { version } }));
