import type { Schemas } from '../../../web/src/shared/api/types';
import { PHONE, test as base } from './fixtures';
import { JudgePhone } from './judge';
import type { Competition } from './competition';

interface Options {
  /** Couples are numbered from 101. Twelve dance a semi-final that recalls six; six, a final. */
  couples?: number;
  heats?: number;
  name?: string;
  dances?: string[];
  cardMode?: Schemas['CardMode'];
}

/** An event's first round with one judge on its panel, as the scrutineer sees it. */
export async function judgedRound(
  competition: Competition,
  judge: Schemas['Official'],
  { couples = 12, heats, name = 'Bronze Standard', dances = ['Waltz'], cardMode }: Options = {},
) {
  await competition.api('POST', '/events', { name, dances, cardMode });
  const { id } = (await competition.addEvent(name, couples)).rounds[0]!;
  await competition.seat(id, [judge]);

  const act = (method: string, path: string, body?: unknown) =>
    competition.api(method, `/rounds/${id}${path}`, body);
  if (heats) await act('PATCH', '', { heats });
  const sheet = (): Promise<Schemas['RoundSheet']> => act('GET', '/sheet');
  const { couples: field } = await sheet();
  const entryOf = (number: number) => field.find((couple) => couple.number === number)!.entryId;
  const numbersOn = ({ marks }: Schemas['CardReceipt']) =>
    marks.map((mark) => field.find(({ entryId }) => entryId === mark)!.number);

  return {
    id,
    act,
    sheet,
    start: () => act('POST', '/start'),
    scratch: (number: number) => act('PUT', `/scratches/${entryOf(number)}`),
    restore: (number: number) => act('DELETE', `/scratches/${entryOf(number)}`),
    /** The couple misses the final's dances from this index on. */
    withdraw: async (number: number, from: number) => {
      const danceIds = (await sheet()).slots.slice(from).map(({ danceId }) => danceId);
      const ruling = { kind: 'withdrawal', entryId: entryOf(number), danceIds };
      return act('POST', '/rulings', { ruling, reason: 'Injured' });
    },
    disqualify: (number: number) => {
      const ruling = { kind: 'disqualification', entryId: entryOf(number), othersMoveUp: true };
      return act('POST', '/rulings', { ruling, reason: 'Out of syllabus' });
    },
    postFromPaper: async () =>
      act('POST', '/post', { version: (await competition.mark(id)).version }),
    counted: async () =>
      (await sheet()).cards.map(({ card }) => ({
        version: card.version,
        numbers: numbersOn(card),
      })),
    held: async () =>
      (await sheet()).held.map((card) => ({ because: card.heldBecause, numbers: numbersOn(card) })),
  };
}

export const test = base.extend<{
  judge: Schemas['Official'];
  /** Starts a round, and opens the judge's link on it. */
  onTheFloor: (
    options?: Options,
  ) => Promise<{ phone: JudgePhone; round: Awaited<ReturnType<typeof judgedRound>> }>;
}>({
  viewport: { width: 360, height: 640 },
  hasTouch: PHONE.hasTouch,
  isMobile: PHONE.isMobile,
  judge: async ({ competition }, use) => use((await competition.addJudges(1))[0]!),
  onTheFloor: ({ competition, judge, page }, use) =>
    use(async (options) => {
      const round = await judgedRound(competition, judge, options);
      await round.start();
      return { round, phone: await JudgePhone.open(page, judge) };
    }),
});
