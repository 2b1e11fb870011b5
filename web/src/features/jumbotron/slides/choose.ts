import { isFinal, latestAnnouncedFirst } from '@/domain/competition/schedule';
import { isRound, isSession, type RoundItem, soonest } from '@/domain/floor/agenda';
import { heatsToAnnounce } from '@/domain/floor/recalls';
import type { Show } from '../api';
import { evenRuns, MOST_PAGES, pack } from './paging';
import { asCalled, recallSlides, standingRecalls } from './recalls';
import { card, type Day, type Slide } from './slide';

const NEXT_SHOWN = 3;
const ROWS_PER_PAGE = 7;
const SCHEDULE_PAGES = 4;
const HEAT_NUMBERS_PER_PAGE = 48;
const NEWS_MS = 10 * 60_000;

const QR: Slide = { kind: 'qr', key: 'qr' };

/** What has happened within the last minute, by this screen's own count. */
export interface News {
  recall: boolean;
  award: boolean;
}

/** The pages that a screen turns through. There is always one. */
export function slidesFor(show: Show, day: Day, news: News): Slide[] {
  const chosen = day.rounds.find(({ id }) => id === show.roundId);
  const or = (slides: Slide[], note: string) => (slides.length > 0 ? slides : [card(note)]);
  switch (show.mode) {
    case 'auto':
      return automatic(day, news);
    case 'nowNext':
      return or(nowNext(day), quietFloor(day));
    case 'recalls':
      return or(
        recallSlides(chosen ? [asCalled(day, chosen)] : standingRecalls(day)),
        'Recalls will appear here',
      );
    case 'heats':
      return or((chosen ? [chosen] : called(day)).flatMap(heats), 'Heats will appear here');
    case 'schedule':
      return or(schedule(day), quietFloor(day));
    case 'awards':
      return or(awards(chosen ?? lastAnnounced(day)), 'Awards');
    case 'message':
      return [show.text ? { kind: 'message', key: 'message', text: show.text } : card()];
    case 'qr':
      return [QR];
  }
}

/** Recalls come first, and the rest take whatever pages are left. */
function automatic(day: Day, news: News): Slide[] {
  const final = lastAnnounced(day);
  const freshRecall = news.recall && standingRecalls(day).length > 0;
  if (final && news.award && !freshRecall) return awards(final);

  // Ages are told from the server's own instants: a projector's laptop may keep any time.
  const started = latest(day.rounds, 'startedAt');
  const present = Math.max(started, latest(day.rounds, 'postedAt'));
  const recalls = standingRecalls(day).filter(
    (item) => present - latest([item], 'postedAt') < NEWS_MS,
  );
  const celebrating = news.award || latest(day.everyRound, 'announcedAt') > started;
  const slides = [
    ...recallSlides(recalls),
    ...(celebrating ? awards(final) : []),
    ...nowNext(day),
  ].slice(0, MOST_PAGES);

  const comingHeats = day.next.filter(isRound).flatMap(heats);
  if (slides.length + comingHeats.length < MOST_PAGES) slides.push(...comingHeats);
  const dancing = day.now.some(isRound) || recalls.length > 0;
  return dancing ? slides : [...slides, QR];
}

/** When this last happened to any of the rounds; 0 if it never has. */
export function latest(items: RoundItem[], what: 'startedAt' | 'postedAt' | 'announcedAt'): number {
  return Math.max(0, ...items.map(({ round }) => Date.parse(round[what] ?? '') || 0));
}

function quietFloor({ allDanced }: Day): string {
  return allDanced ? 'Every round has been danced' : 'Welcome';
}

function nowNext(day: Day): Slide[] {
  const { now, toCome } = day;
  const coming = soonest(
    toCome.filter((item) => !isSession(item)),
    day,
    NEXT_SHOWN,
  );
  if (now.length + coming.length === 0) return [];
  return [{ kind: 'nowNext', key: 'nowNext', now, next: coming }];
}

function called(day: Day): RoundItem[] {
  const running = day.now.filter(isRound).filter(({ round }) => round.state === 'running');
  return [...running, ...day.next.filter(isRound)];
}

function heats(item: RoundItem): Slide[] {
  return pack(
    heatsToAnnounce(item.round),
    ({ numbers }) => numbers.length,
    HEAT_NUMBERS_PER_PAGE,
  ).map((heats, page) => ({ kind: 'heats', key: `heats.${item.id}.${page}`, item, heats }));
}

function schedule({ now, toCome }: Day): Slide[] {
  const rows = [...now, ...toCome].slice(0, ROWS_PER_PAGE * SCHEDULE_PAGES);
  return evenRuns(rows, ROWS_PER_PAGE).map((items, page) => ({
    kind: 'schedule',
    key: `schedule.${page}`,
    items,
  }));
}

function lastAnnounced({ everyRound }: Day): RoundItem | undefined {
  return latestAnnouncedFirst(everyRound)[0];
}

function awards(item: RoundItem | undefined): Slide[] {
  return item && isFinal(item.round) ? [{ kind: 'awards', key: `awards.${item.id}`, item }] : [];
}
