import type { PlacedCouple } from '@/domain/competition/PlaceList';
import { standingName } from '@/domain/competition/standing';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';

type Results = Schemas['EventResults'];
type Earlier = Results['earlier'][number];

/** The rounds that have marks, the final first. */
export function markedRounds({ rounds }: Results): Schemas['RoundResult'][] {
  return rounds.filter((round) => round.recall ?? round.final ?? round.asPublished).reverse();
}

export function finalists({ rounds }: Results): PlacedCouple[] {
  const summary = rounds.at(-1)?.final?.summary ?? [];
  const published = (rounds.at(-1)?.publishedFinal?.rows ?? []).flatMap(({ number, rank, tied }) =>
    rank == null ? [] : { number, rank, tied, reason: 'As published.' },
  );
  return [...summary.map((row) => ({ ...row, reason: row.explanation })), ...published];
}

export function wentOut({ number, kind, from, to, roundName, total }: Earlier): PlacedCouple {
  const disqualified = kind === 'disqualified';
  const round = disqualified ? roundName : `${roundName} with ${count(total, 'mark')}`;
  return { number, rank: from, to, disqualified, reason: `${standingName({ kind }, round)}.` };
}

/** A couple's place in the event, in whichever round it was settled. */
export function placeOf(results: Results, number: number): PlacedCouple | undefined {
  return [...finalists(results), ...results.earlier.map(wentOut)].find(
    (couple) => couple.number === number,
  );
}
