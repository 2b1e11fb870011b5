import { latestPostedFirst } from '@/domain/competition/schedule';
import { stillRecalled } from '@/domain/competition/standing';
import type { RoundItem } from '@/domain/floor/agenda';
import { isStandingRecall } from '@/domain/floor/recalls';
import { evenRuns, MOST_PAGES, pack } from './paging';
import type { Day, RecallPart, Slide } from './slide';

const MOST_RECALLS = 12;
/** So many numbers on a page are still about a tenth of its height. */
const COMFORTABLE = 40;
/** A round's heading takes the room of about this many numbers. */
const HEADING = 14;

/** A round whose recall leaves out any couple that has been scratched since. */
export function asCalled({ schedule }: Day, item: RoundItem) {
  return { ...item, round: { ...item.round, recalled: stillRecalled(schedule, item.round) } };
}

/** Recalls whose couples have yet to dance again, the latest first. */
export function standingRecalls(day: Day): RoundItem[] {
  return day.rounds
    .filter(({ round }) => isStandingRecall(day.schedule, round))
    .map((item) => asCalled(day, item))
    .filter(({ round }) => round.recalled.length > 0)
    .sort(latestPostedFirst)
    .slice(0, MOST_RECALLS);
}

/** The roomiest pages that still come round in time: small rounds share, and large ones split. */
export function recallSlides(items: RoundItem[]): Slide[] {
  for (let most = COMFORTABLE; ; most += 4) {
    const parts = items.flatMap((item) => partsOf(item, most));
    const pages = pack(parts, ({ numbers }) => numbers.length + HEADING, most + HEADING);
    if (pages.length > MOST_PAGES) continue;
    return pages.map((recalls) => ({
      kind: 'recalls',
      key: recalls.map(({ item, part }) => `${item.id}.${item.round.postedAt}.${part}`).join('+'),
      recalls,
    }));
  }
}

function partsOf(item: RoundItem, most: number): RecallPart[] {
  const runs = evenRuns(item.round.recalled ?? [], most);
  return runs.map((numbers, index) => ({ item, numbers, part: index + 1, parts: runs.length }));
}
