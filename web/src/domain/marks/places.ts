import type { PlacedCouple } from '@/domain/competition/PlaceList';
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
  const published = (rounds.at(-1)?.publishedFinal?.rows ?? []).flatMap(({ number, place }) =>
    place == null ? [] : { number, place, disqualified: false, reason: 'As published.' },
  );
  return [...summary.map((row) => ({ ...row, reason: row.explanation })), ...published];
}

export function wentOut(row: Earlier): PlacedCouple {
  const { number, from, to, disqualified } = row;
  return { number, place: from, to, disqualified, reason: whyOut(row) };
}

function whyOut({ roundName, total, recalled, disqualified }: Earlier): string {
  const marks = count(total, 'mark');
  if (disqualified) return `Disqualified in the ${roundName}.`;
  return recalled
    ? `Recalled from the ${roundName} with ${marks}, but did not dance on.`
    : `Out in the ${roundName} with ${marks}.`;
}

/** A couple's place in the event, in whichever round it was settled. */
export function placeOf(results: Results, number: number): PlacedCouple | undefined {
  return [...finalists(results), ...results.earlier.map(wentOut)].find(
    (couple) => couple.number === number,
  );
}
