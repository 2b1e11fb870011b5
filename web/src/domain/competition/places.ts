import type { Schemas } from '@/shared/api/types';
import { count, ordinal } from './words';

export interface Place {
  /** The whole place that people say: the best of a tie. */
  rank: number;
  tied?: boolean;
  /** The end of a range of places shared by couples who went out before the final. */
  to?: number;
  disqualified?: boolean;
}

export const TIED = 'Tied for';

/** '4th', 'Tied for 1st', '13–15' or 'Disqualified'. */
export function placeName({ rank, tied, to = rank, disqualified }: Place): string {
  if (disqualified) return 'Disqualified';
  if (tied) return `${TIED} ${ordinal(rank)}`;
  return to > rank ? `${rank}–${to}` : ordinal(rank);
}

export const schoolPlace = (schools: Schemas['SchoolStanding'][], rank: number): Place => ({
  rank,
  tied: schools.filter((school) => school.rank === rank).length > 1,
});

type Placing = Schemas['SheetPlacing'];

/** The place to release next. They go from the last up. */
export function nextToRelease(placings: Placing[]): number | undefined {
  const waiting = placings.filter(({ released }) => !released).map(({ place }) => place);
  return waiting.length > 0 ? Math.max(...waiting) : undefined;
}

/** What is released as one: '3rd place', '2 couples tied for 1st' or 'the disqualification'. */
export function releaseName(placings: Placing[], place: number): string {
  const placed = placings.filter((placing) => placing.place === place && !placing.disqualified);
  const [first] = placed;
  if (!first) return 'the disqualification';
  const name = placeName(first).toLowerCase();
  return first.tied ? `${count(placed.length, 'couple')} ${name}` : `${name} place`;
}
