import { watchConsole } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { ScrutineerDesk, tableRows } from './support/scrutineer';

const EVENT = 'Bronze Standard Waltz/Tango';
const DANCES = ['Waltz', 'Tango'] as const;

/** For each dance, the cards of judges A, B and C. */
type Cards = Record<(typeof DANCES)[number], number[][]>;

// A clean cut: eleven couples have six marks, 112 has five and 116 has one.
const TWELVE = [101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112];
const QUARTER_FINAL: Cards = {
  Waltz: [TWELVE, TWELVE, TWELVE],
  Tango: [TWELVE, TWELVE, [...TWELVE.slice(0, 11), 116]],
};

// A tie for sixth: 110 has the three Waltz marks and 112 the three Tango marks.
const FIVE = [102, 104, 105, 107, 109];
const SEMI_FINAL: Cards = {
  Waltz: Array(3).fill([...FIVE, 110]),
  Tango: Array(3).fill([...FIVE, 112]),
};

const FINAL: Cards = {
  Waltz: [
    [107, 102, 110, 104, 112, 105, 109],
    [107, 110, 102, 104, 105, 112, 109],
    [102, 107, 110, 112, 104, 105, 109],
  ],
  Tango: [
    [102, 107, 110, 112, 104, 105, 109],
    [102, 107, 110, 112, 104, 109, 105],
    [102, 110, 107, 104, 112, 105, 109],
  ],
};

// In each dance, a couple's middle mark of three is their place. Two pairs end level on totals
// and on rule 10, so rule 11 pools their six marks, of which four are a majority:
// 102 has four firsts to 107's two; at fifth or better, 104 has six marks to 112's five.
const SUMMARY = [
  // couple, place, Waltz, Tango, total, rule
  [102, 1, 2, 1, 3, 11],
  [107, 2, 1, 2, 3, 11],
  [110, 3, 3, 3, 6, 9],
  [104, 4, 4, 5, 9, 11],
  [112, 5, 5, 4, 9, 11],
  [105, 6, 6, 6, 12, 9],
  [109, 7, 7, 7, 14, 9],
];

const startingWith = (numbers: number[]) => numbers.map((number) => new RegExp(`^${number} `));

test('an event runs from quarter-final to results, on everyone’s screens', async ({
  page,
  competition,
  device,
}) => {
  test.slow();
  const { event } = await competition.addEvent(EVENT, 16, { rounds: 3 });
  const judges = await competition.addJudges(3);
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const { email, password } = await competition.addStaff('scrutineer');

  const spectator = await device(PHONE);
  const spectatorErrors = watchConsole(spectator);
  await spectator.goto(`/live/${event.key}/2`);
  // Any reload would lose this.
  await spectator.evaluate(() => Object.assign(window, { firstLoad: true }));
  const section = (name: string) =>
    spectator.getByRole('region', { name, exact: true }).getByRole('listitem');
  const placings = spectator.getByRole('list', { name: 'Placings' }).getByRole('listitem');
  await expect(section('Couples').or(section('Heat 1')).first()).toBeVisible();

  const errors = watchConsole(page);
  await page.goto('/admin/scrutineer');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  const desk = new ScrutineerDesk(page);
  await expect(desk.title).toHaveText(`${EVENT}, Quarter-Final`);
  await desk.seat(...judges);
  await desk.press('Start round');
  await expect(spectator.getByText('On the floor')).toBeVisible();

  const phones: JudgePhone[] = [];
  for (const judge of judges) phones.push(await JudgePhone.open(await device(PHONE), judge));

  async function judgeRound(name: string, cards: Cards) {
    for (const dance of DANCES) {
      for (const [index, phone] of phones.entries()) {
        const card = desk.card('ABC'[index], dance);
        await expect(card).toHaveText('Waiting');
        await phone.mark(name, cards[dance][index]);
        await expect(card).toHaveText('In');
      }
    }
  }

  async function startNext(name: string) {
    await desk.press(`Next: ${EVENT}, ${name}`);
    await expect(desk.step).toHaveText('Ready to start with 3 judges');
    await desk.press('Start round');
    await spectator.getByRole('link', { name, exact: true }).click();
    await expect(spectator.getByText('On the floor')).toBeVisible();
  }

  await test.step('the quarter-final is clean, and is posted with one key', async () => {
    await judgeRound('Quarter-Final', QUARTER_FINAL);
    await expect(spectator.getByText('Being counted')).toBeVisible();
    await expect(section('Recalled')).toHaveCount(0);
    await desk.press('Post 12 recalled');
    await expect(section('Recalled')).toHaveText(startingWith(TWELVE));
  });

  await test.step('the semi-final ties at the cut, and the larger field dances', async () => {
    await startNext('Semi-Final');
    await judgeRound('Semi-Final', SEMI_FINAL);
    await expect(desk.pane).toContainText('110, 112 share 3 marks');
    await expect(desk.button('Post recall')).toBeDisabled();
    await page.keyboard.press('2');
    await desk.press('Post 7 recalled');
    await expect(section('Recalled')).toHaveText(startingWith([...FIVE, 110, 112]));
  });

  await test.step('the final stays private until it is released', async () => {
    await startNext('Final');
    await judgeRound('Final', FINAL);
    await desk.press('Post final');
    await expect(spectator.getByText('Awards to come')).toBeVisible();
    await expect(placings).toHaveCount(0);

    await desk.press('Release 7th place');
    await expect(placings).toHaveText(['6 places still to be announced', /^7th .* 109$/]);
    await desk.press('Release all');
    await expect(desk.step).toHaveText('Released');
  });

  await test.step('the results page has the placings and every mark', async () => {
    await spectator.getByRole('link', { name: 'See the judges’ marks' }).click();
    await expect(spectator).toHaveURL(`/results/${event.key}`);
    const rowsOf = async (name: string) => {
      const table = spectator.getByRole('table', { name, exact: true });
      await expect(table).toBeVisible();
      return tableRows(table);
    };

    expect(await rowsOf('Summary')).toEqual(SUMMARY.map((row) => row.map(String)));
    await expect(placings).toHaveText(
      SUMMARY.map(([n, place]) => new RegExp(`^${place}.. Léo Lead${n} & Zoë Follow${n} .*${n}$`)),
    );
    for (const dance of DANCES) {
      const rows = await rowsOf(dance);
      const marks = SUMMARY.map(([n]) => rows.find((row) => row[0] === `${n}`)?.slice(2, 5));
      expect(marks).toEqual(
        SUMMARY.map(([n]) => FINAL[dance].map((card) => `${card.indexOf(n) + 1}`)),
      );
    }

    for (const [name, cards, couples] of [
      ['Semi-Final', SEMI_FINAL, 12],
      ['Quarter-Final', QUARTER_FINAL, 16],
    ] as const) {
      await spectator.getByRole('link', { name, exact: true }).click();
      const rows = await rowsOf(`${name} marks`);
      expect(rows).toHaveLength(couples);
      for (const [number, total, ...marks] of rows) {
        const given = [...cards.Waltz, ...cards.Tango].map((card) => card.includes(Number(number)));
        expect(marks).toEqual(given.map((marked) => (marked ? '×' : '')));
        expect(Number(total)).toBe(given.filter(Boolean).length);
      }
    }
  });

  expect(await spectator.evaluate(() => 'firstLoad' in window)).toBe(true);
  expect([...errors, ...spectatorErrors]).toEqual([]);
});
