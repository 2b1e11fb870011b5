import { liveQuery } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import type { Sheet } from './types';

export const scrutineeringQuery = liveQuery<Schemas['Desk']>({
  key: ['desk'],
  audiences: ['scrutiny'],
  fetch: () => unwrap(api.GET('/api/v1/desk')),
  reduce(desk, change) {
    if (change.type === 'desk') return 'refetch';
    if (change.type !== 'deskRound') return desk;
    const others = desk.rounds.filter(({ id }) => id !== change.round.id);
    return { ...desk, rounds: [...others, change.round] };
  },
});

export const sheetQuery = (roundId: string) =>
  liveQuery<Sheet>({
    key: ['sheet', roundId],
    audiences: ['scrutiny'],
    fetch: () =>
      unwrap(api.GET('/api/v1/rounds/{roundId}/sheet', { params: { path: { roundId } } })),
    reduce(sheet, change) {
      if (change.type === 'desk') return 'refetch';
      // A corrected recall changes whom the next round's sheet has left out.
      if (change.type === 'round' && change.round.correctedAt) return 'refetch';
      const ahead =
        change.type === 'deskRound' &&
        change.round.id === roundId &&
        change.round.version > sheet.version;
      return ahead ? 'refetch' : sheet;
    },
  });
