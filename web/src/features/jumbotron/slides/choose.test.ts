import { describe, expect, test } from 'vitest';
import { dayFor } from './day';
import { dwellMs } from './paging';
import { slidesFor } from './choose';

const NOON = Date.parse('2027-02-13T12:00:00Z');
const minute = (n) => new Date(NOON + n * 60_000).toISOString();
const numbers = (count, first = 101) => Array.from({ length: count }, (_, n) => first + n);

const round = (eventId, roundNumber, state, more = {}) => ({
  ...{ id: `${eventId}${roundNumber}`, eventId, roundNumber, state, floorId: 'main' },
  ...{ heats: [], scratched: [], placings: [], recalled: null },
  ...more,
});

const recall = (eventId, size, postedAt = minute(0), next = 'initialized') => [
  round(eventId, 1, 'posted', { postedAt, recalled: numbers(size) }),
  round(eventId, 0, next, { heats: [numbers(size)] }),
];

function slides(rounds, { news = {}, mode = 'auto', floorId = undefined } = {}) {
  const schedule = {
    floors: [{ id: 'main' }, { id: 'side' }],
    intervals: [],
    standings: [],
    events: [...new Set(rounds.map(({ eventId }) => eventId))].map((id) => ({ id })),
    rounds: rounds.map((round, scheduleIndex) => ({ ...round, scheduleIndex })),
  };
  const next = rounds.filter(({ state }) => state === 'initialized').slice(0, 1);
  const floors = [{ now: [], next: next.map(({ id }) => id) }];
  const times = { agenda: { floors, withoutCouples: [] }, items: [] };
  return slidesFor({ mode }, dayFor({ mode, floorId }, schedule, times), news);
}

const partsOn = (pages) => pages.flatMap((page) => page.recalls ?? []);
const eventsOn = (pages) => partsOn(pages).map(({ item }) => item.event.id);

describe('automatic mode', () => {
  const SIZES = [1, 6, 12, 24, 38, 41, 60, 80, 150, 400];

  test('comes round to every number within 18 seconds, for up to twelve recalls', () => {
    for (let count = 1; count <= 12; count++) {
      for (const stride of [0, 1, 3, 7]) {
        for (const offset of SIZES.keys()) {
          const sizes = numbers(count, 0).map((n) => SIZES[(offset + n * stride) % SIZES.length]);
          const pages = slides(sizes.flatMap((size, n) => recall(`e${n}.`, size)));
          expect((pages.length - 1) * dwellMs(pages.length)).toBeLessThanOrEqual(18_000);
          expect(dwellMs(pages.length)).toBeGreaterThanOrEqual(3_600);
          const shown = sizes.map((_, n) =>
            partsOn(pages).flatMap((part) => (part.item.event.id === `e${n}.` ? part.numbers : [])),
          );
          expect(shown).toEqual(sizes.map((size) => numbers(size)));
        }
      }
    }
  });

  test('splits a large recall while there are pages to spare', () => {
    const parts = partsOn(slides(recall('a', 100)));
    expect(parts.map((part) => part.numbers.length)).toEqual([34, 33, 33]);
  });

  test('drops a recall that is old or being danced, and puts the latest first', () => {
    const rounds = [
      ...recall('old', 6, minute(0)),
      ...recall('danced', 6, minute(20), 'running'),
      ...recall('recent', 6, minute(21)),
      ...recall('latest', 6, minute(25)),
    ];
    expect(eventsOn(slides(rounds))).toEqual(['latest', 'recent']);
    expect(eventsOn(slides(rounds, { mode: 'recalls' }))).toEqual(['latest', 'recent', 'old']);
  });

  test('keeps awards up if the recall just posted has already been danced', () => {
    const placings = [{ number: 101, place: 6 }];
    const rounds = [
      round('a', 1, 'posted', { postedAt: minute(0), recalled: numbers(6) }),
      round('a', 0, 'posted', { placings, announcedAt: minute(1) }),
    ];
    expect(slides(rounds, { news: { award: true, recall: true } })).toMatchObject([
      { kind: 'awards' },
    ]);
  });

  test('gives awards the whole screen, unless a recall has just been posted', () => {
    const placings = [{ number: 101, place: 6 }];
    const rounds = [
      ...recall('a', 6),
      round('b', 0, 'posted', { placings, announcedAt: minute(1) }),
    ];
    const kinds = (news) => slides(rounds, { news }).map(({ kind }) => kind);
    expect(kinds({ award: true })).toEqual(['awards']);
    expect(kinds({ award: true, recall: true })).toEqual(['recalls', 'awards', 'nowNext', 'heats']);
  });
});

test('a screen that follows one floor shows the awards being given, whichever floor danced them', () => {
  const placings = [{ number: 101, place: 1 }];
  const rounds = [
    round('old', 0, 'posted', { placings, announcedAt: minute(1) }),
    round('new', 0, 'posted', { placings, announcedAt: minute(2), floorId: 'side' }),
  ];
  for (const mode of ['auto', 'awards']) {
    expect(slides(rounds, { mode, floorId: 'main' })[0].item.event.id).toBe('new');
  }
});
