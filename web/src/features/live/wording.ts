import { dancing, isFinal, type Round } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import type { Interval } from '@/domain/floor/agenda';
import { duration } from '@/domain/floor/time';

/** "24 couples · 2 heats · 12 to recall" */
export function roundFacts(round: Round): string {
  const couples = dancing(round).length;
  const recall = round.recalled
    ? `${round.recalled.length} recalled`
    : round.recallSize && round.state !== 'skipped' && `${round.recallSize} to recall`;
  return [
    couples > 0 && count(couples, 'couple'),
    round.heats.length > 1 && couples > 0 && `${round.heats.length} heats`,
    !isFinal(round) && couples > 0 && recall,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "45 min · Floor B" */
export function intervalFacts({ kind, minutes }: Interval, floor: string | undefined): string {
  return [kind !== 'session' && minutes > 0 && duration(minutes), floor]
    .filter(Boolean)
    .join(' · ');
}
