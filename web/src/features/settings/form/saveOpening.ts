import { competitionQuery } from '@/domain/competition/queries';
import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import type { Values } from './values';

export type WhenAndWhere = Pick<Values, 'startDate' | 'endDate' | 'location' | 'timeZone'>;

/** Confirms when and where the competition is, and opens it or leaves it unopened. */
export async function saveOpening(
  values: WhenAndWhere,
  choice: Pick<Schemas['OpeningChoice'], 'open' | 'at'>,
  was?: WhenAndWhere,
): Promise<void> {
  const sent = ({ startDate, endDate, location, timeZone }: WhenAndWhere) => ({
    startDate,
    endDate: endDate || null,
    location,
    timeZone,
    ...choice,
  });
  const body = { ...sent(values), was: was?.startDate && was.location ? sent(was) : undefined };
  putSnapshot(competitionQuery, await unwrap(api.PUT('/api/v1/competition/opening', { body })));
}
