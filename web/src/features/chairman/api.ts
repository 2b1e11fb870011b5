import { scheduleQuery } from '@/domain/competition/queries';
import { isToCome } from '@/domain/competition/schedule';
import { seatPanel } from '@/domain/scrutineering/actions';
import { scrutineeringQuery } from '@/domain/scrutineering/queries';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import { api, unwrap } from '@/shared/api/client';
import { isStale, Problem } from '@/shared/api/problem';
import { queries, refetch } from '@/shared/api/queries';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import { same } from '@/shared/form/edits';
import { type Seats, seatsOf } from './rounds';

const PRESENCE_EVERY_MS = 5_000;
/** Loads follow this screen's own changes at once, and other people's at this pace. */
const LOADS_EVERY_MS = 20_000;

export const usePresence = () =>
  queries.useQuery('get', '/api/v1/presence', undefined, {
    refetchInterval: PRESENCE_EVERY_MS,
    retry: false,
    gcTime: 0,
  });

export const useLoads = () =>
  queries.useQuery('get', '/api/v1/panels/loads', undefined, { refetchInterval: LOADS_EVERY_MS });

export const rereadLoads = () => void refetch('/api/v1/panels/loads');

async function currentSeats(): Promise<Map<string, Seats>> {
  const { rounds } = await queryClient.fetchQuery({ ...scrutineeringQuery, staleTime: 0 });
  return new Map(rounds.map((desk) => [desk.id, seatsOf({ desk })]));
}

/**
 * Its `undo` leaves alone any round that has started, or been given another panel, since. There is
 * none if a judge left or came back, which is a fact and reaches beyond these rounds.
 */
export async function fillPanels(rounds: Round[], body: Omit<Schemas['Filling'], 'roundIds'>) {
  const roundIds = rounds.map(({ id }) => id);
  const answer = await unwrap(api.POST('/api/v1/panels/fill', { body: { ...body, roundIds } }));
  const filled = await currentSeats().catch(() => undefined);

  async function undo(): Promise<void> {
    const changedSince: string[] = [];
    for (const round of rounds) {
      const was = filled?.get(round.id);
      const now = queryClient
        .getQueryData(scheduleQuery.queryKey)
        ?.rounds.find(({ id }) => id === round.id);
      if (!was || !now || !isToCome(now) || same(was, seatsOf(round))) continue;
      await seatPanel(round.id, seatsOf(round), was).catch((error: unknown) => {
        if (!isStale(error)) throw error;
        changedSince.push(titleOf(round));
      });
    }
    rereadLoads();
    if (changedSince.length > 0) {
      const detail = `These panels were changed after filling, and were left as they are: ${changedSince.join('; ')}.`;
      throw new Problem(409, 'stale', detail);
    }
  }
  const changesWhoIsAway = Boolean(body.awayIds?.length) || Boolean(body.backIds?.length);
  return { ...answer, undo: filled && !changesWhoIsAway ? undo : undefined };
}

export type Filled = Awaited<ReturnType<typeof fillPanels>>;

/** A chairman may not use the skip and reopen routes, but may edit the plan. */
export async function setSkipped(roundId: string, skipped: boolean): Promise<void> {
  const { version } = await unwrap(api.GET('/api/v1/plan'));
  const edit = { kind: 'skipRound', roundId, skipped } as const;
  await unwrap(api.POST('/api/v1/plan/edits', { body: { version, edit } }));
}
