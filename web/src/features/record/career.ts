import type { Result } from './api';

/** One competition's results. */
export interface Outing {
  key: string;
  competition: string;
  date: string | null;
  declared: boolean;
  results: Result[];
}

/** Grouped in the order given. What was declared never passes under a hosted competition's name. */
export function outingsOf(results: Result[]): Outing[] {
  const outings = new Map<string, Outing>();
  for (const result of results) {
    const { competition, date, declared } = result;
    const key = JSON.stringify([competition, date, declared]);
    const outing = outings.get(key) ?? { key, competition, date, declared, results: [] };
    outing.results.push(result);
    outings.set(key, outing);
  }
  return [...outings.values()];
}

export const madeFinal = ({ final, disqualified }: Result) => final && !disqualified;
export const won = (result: Result) => madeFinal(result) && result.placeRank === 1;

/** Who was danced with, most often first. */
export function partnersOf(results: Result[]) {
  const names = new Set(results.flatMap(({ partner }) => partner ?? []));
  return [...names]
    .map((name) => ({ name, results: results.filter(({ partner }) => partner === name) }))
    .sort((a, b) => b.results.length - a.results.length);
}
