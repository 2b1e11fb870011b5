import { test as base, expect, LAPTOP, PHONE } from '../../e2e/support/fixtures';
import { JudgePhone } from '../../e2e/support/judge';
import { generate } from './largest';
import { timeInputs, timeLoad } from './stopwatch';

const LIMIT_MS = 100;
const LOADS = 3;
const TAPS = 20;
/** Each is typed and then rubbed out, so the list goes from whole to a few rows and back. */
const SEARCHES = ['anna m', '312'];

const test = base.extend<object, { largest: Awaited<ReturnType<typeof generate>> }>({
  largest: [async ({ server }, use) => use(await generate(server)), { scope: 'worker' }],
  competition: ({ largest }, use) => use(largest.competition),
});

function row(work: string, ms: number, besideMs: number, beside: string, reach = '') {
  const [ours, theirs] = [ms, besideMs].map((time) => `${Math.round(time)} ms`);
  const ratio = (ms / besideMs).toFixed(2);
  console.log(`| ${work} | ${ours} | ${theirs}, ${beside} | ${ratio} | ${reach} |`);
}

function limitRow(work: string, ms: number) {
  row(work, ms, LIMIT_MS, 'the limit', `At most 1: ${ms <= LIMIT_MS ? 'met' : '**missed**'}`);
}

/** Recalls every other couple of every heat, as a card costs most when it is nearly full. */
async function fillCard({ page, count }: JudgePhone) {
  await page.evaluate(async () => {
    const next = document.querySelector<HTMLButtonElement>('[aria-label="Next heat"]')!;
    while (!next.disabled) {
      const couples = document.querySelectorAll<HTMLElement>('[role=group] button:nth-child(odd)');
      for (const button of [...couples, next]) {
        button.click();
        // React draws in a microtask.
        await Promise.resolve();
      }
    }
  });
  await expect(count).toHaveText(/^2\d\d of/);
}

for (const heats of [25, 2]) {
  test(`tapping in ${heats} heats`, async ({ competition, largest, device }) => {
    const round = `/rounds/${largest.largestRound}`;
    const judges = await competition.addJudges(1);
    await competition.api('PATCH', round, { heats });
    await competition.seat(largest.largestRound, judges);
    await competition.api('POST', `${round}/start`);

    const page = await device(PHONE);
    const phone = await JudgePhone.open(page, judges[0]);
    await phone.installed();
    await fillCard(phone);
    const boxes = await phone.couples.evaluateAll((all) =>
      all.map((couple) => couple.getBoundingClientRect().toJSON()),
    );
    const taps = Array.from({ length: TAPS }, (_, at) => {
      const { x, y, width, height } = boxes[at % boxes.length];
      return () => page.touchscreen.tap(x + width / 2, y + height / 2);
    });
    const { nextPaint, settled } = await timeInputs(page, taps);
    const work = `A judge's tap in a round of 500 couples in ${heats} heats, slowest of ${TAPS}`;
    limitRow(work, Math.max(nextPaint, settled));
    await page.close();
    await competition.api('POST', `${round}/stop`);
  });
}

for (const [list, path, kind, tally] of [
  ['the 6,013 public entries', '/entries', PHONE, '6,013 entries'],
  ['the 1,200 public competitors', '/competitors', PHONE, '1,200 dancers'],
  ["the organiser's 1,200 competitors", '/admin/competitors', LAPTOP, '1,200 dancers'],
] as const) {
  test(`typing in ${list}`, async ({ competition, device }) => {
    const page = await device(kind);
    if (path.startsWith('/admin')) await competition.signIn(page, 'admin');
    await page.goto(path);
    await expect(page.getByText(tally)).toBeVisible();
    await page.getByRole('searchbox').click();
    const keys = SEARCHES.flatMap((text) => [...text, ...[...text].fill('Backspace')]);
    const presses = keys.map((key) => () => page.keyboard.press(key));
    const { nextPaint, settled } = await timeInputs(page, presses);
    limitRow(`A key typed in ${list}, slowest of ${keys.length}`, nextPaint);
    limitRow('The same, until the narrowed list is drawn', settled);
  });
}

test('first loads', async ({ competition, largest, device }) => {
  // A link belongs to the first phone that opens it.
  const judges = await competition.addJudges(LOADS);
  await competition.seat(largest.largestRound, judges);
  await competition.api('POST', `/rounds/${largest.largestRound}/start`);

  for (const [name, addresses, selector] of [
    ['the live page', judges.map(() => '/live'), 'main ol a'],
    ["the judge's page", judges.map(({ link }) => link!), '[role=group] button'],
  ] as const) {
    const loads = [];
    for (const address of addresses) {
      const page = await device(PHONE);
      loads.push(await timeLoad(page, address, selector));
      await page.close();
    }
    const { ms, bytes, wireMs } = loads.sort((a, b) => a.ms - b.ms)[(LOADS - 1) / 2];
    const work = `First load of ${name} on a slow phone, median of ${LOADS}`;
    row(work, ms, wireMs, `its ${Math.round(bytes / 1000)} KB alone`);
  }
});
