import { liveQuery } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export const deckQuery = liveQuery<Schemas['Deck']>({
  key: ['deck'],
  audiences: ['crew'],
  fetch: () => unwrap(api.GET('/api/v1/deck')),
  reduce(deck, change) {
    switch (change.type) {
      case 'deck':
        return 'refetch';
      case 'deckList': {
        const others = deck.rounds.filter(({ id }) => id !== change.list.id);
        return { ...deck, rounds: change.open ? [...others, change.list] : others };
      }
      case 'checkIns': {
        const { roundId, checkedIn } = change;
        const rounds = deck.rounds.map((list) =>
          list.id === roundId ? { ...list, checkedIn } : list,
        );
        return { ...deck, rounds };
      }
      default:
        return deck;
    }
  },
});
