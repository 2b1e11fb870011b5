import { liveQuery } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type DeskResults = Schemas['DeskResults'];
export type PostedEvent = DeskResults['events'][number];

/** Changes to names, schools and points, which any result may show. */
const RENAMINGS: Schemas['Change']['type'][] = [
  'competition',
  'couples',
  'desk',
  'event',
  'eventRemoved',
  'officials',
];

/** Every posted final, public or not. */
export const staffResultsQuery = liveQuery<DeskResults>({
  key: ['deskResults'],
  audiences: ['scrutiny'],
  fetch: () => unwrap(api.GET('/api/v1/desk/results')),
  reduce(results, change) {
    if (change.type !== 'round' && change.type !== 'deskRound') {
      return RENAMINGS.includes(change.type) ? 'refetch' : results;
    }
    const { id, state } = change.round;
    const listed = results.events.some(({ finalId }) => finalId === id);
    return listed || state === 'posted' ? 'refetch' : results;
  },
});

export const staffMarksQuery = ({ id, key }: PostedEvent) =>
  liveQuery<Schemas['EventResults']>({
    key: ['deskMarks', id],
    audiences: ['scrutiny'],
    fetch: () =>
      unwrap(api.GET('/api/v1/desk/results/{eventKey}', { params: { path: { eventKey: key } } })),
    reduce(results, change) {
      const concerned =
        change.type === 'round' || change.type === 'deskRound'
          ? results.rounds.some((round) => round.id === change.round.id)
          : RENAMINGS.includes(change.type);
      return concerned ? 'refetch' : results;
    },
  });
