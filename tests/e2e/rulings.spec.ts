import { randomUUID } from 'node:crypto';
import type { Schemas } from '../../web/src/shared/api/types';
import { expectAccessible, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { DeckTablet, TABLET } from './support/deck';
import { expect, test } from './support/fixtures';
import { ScrutineerDesk } from './support/scrutineer';

const sheetOf = (
  competition: Competition,
  { id }: { id: string },
): Promise<Schemas['RoundSheet']> => competition.api('GET', `/rounds/${id}/sheet`);

async function startedRound(
  competition: Competition,
  name: string,
  couples: number,
  panel: number,
) {
  const [round] = (await competition.addEvent(name, couples)).rounds;
  await competition.seat(round.id, await competition.addJudges(panel));
  await competition.api('POST', `/rounds/${round.id}/start`);
  return round;
}

/** The first so many judges hand in the same card for a dance. */
async function markDance(
  competition: Competition,
  round: { id: string },
  dance: number,
  numbers: number[],
  judges = 3,
) {
  const { panel, slots, couples, fieldVersion } = await sheetOf(competition, round);
  for (const judge of panel.slice(0, judges)) {
    await competition.api('POST', `/rounds/${round.id}/cards`, {
      id: randomUUID(),
      judgeId: judge.id,
      danceId: slots[dance].danceId,
      fieldVersion,
      basedOn: 0,
      marks: numbers.map((wanted) => couples.find(({ number }) => number === wanted)!.entryId),
    });
  }
}

/** The final's summary, by couple: its place in each dance, their total, and its place. */
async function summary(competition: Competition, round: { id: string }) {
  const { final } = await sheetOf(competition, round);
  return Object.fromEntries(
    final!.summary.map((row) => [row.number, [row.dancePlaces, row.total, row.place]]),
  );
}

test('a finalist retires after two dances of four, and a demotion is undone', async ({
  page,
  competition,
}) => {
  const errors = watchConsole(page);
  const final = await startedRound(
    competition,
    'Gold Standard Waltz/Tango/Foxtrot/Quickstep',
    5,
    3,
  );
  await competition.signIn(page, 'scrutineer');
  const desk = await ScrutineerDesk.open(page, final);
  await desk.beginRuling('No-show', 105);
  await desk.giveReason('Called <b>three</b> times');
  await expect(desk.rulings).toContainText(['Called <b>three</b> times']);
  await expect(desk.pane).toContainText('4 couples');

  await markDance(competition, final, 0, [102, 101, 103, 104]);
  await markDance(competition, final, 1, [102, 101, 103, 104]);
  await desk.beginRuling('Withdrawal', 102);
  await desk.dialog.getByLabel('Last dance danced').selectOption('Tango');
  await expect(desk.dialog).toContainText('Placed last in: Foxtrot, Quickstep.');
  await expect(desk.dialog.getByRole('button', { name: 'Record withdrawal' })).toBeDisabled();
  await expectAccessible(page);
  await desk.giveReason('Turned an ankle');
  await expect(page.getByRole('group', { name: 'Cards' }).getByRole('rowheader')).toHaveText([
    'Waltz',
    'Tango',
    'Foxtrot without 102',
    'Quickstep without 102',
  ]);

  await markDance(competition, final, 2, [101, 103, 104]);
  await markDance(competition, final, 3, [103, 101, 104], 2);
  await expect(desk.step).toHaveText('Waiting for Judge 3 (C)');
  await desk.button('Drop a card').click();
  await expect(desk.dialog.locator('option:checked')).toHaveText(['C · Judge 3', 'Quickstep']);
  await desk.giveReason('The card is lost');
  await expect(page.getByRole('cell', { name: 'Dropped', exact: true })).toHaveCount(1);
  await expect(desk.step).toHaveText('Every card is in');
  const onMarks = {
    101: [[2, 2, 1, 2], 7, 1],
    103: [[3, 3, 2, 1], 9, 2],
    102: [[1, 1, 4, 4], 10, 3],
    104: [[4, 4, 3, 3], 14, 4],
  };
  expect(await summary(competition, final)).toEqual(onMarks);

  await desk.beginRuling('Demotion', 101);
  await desk.dialog.getByLabel('Places down').fill('2');
  await desk.giveReason('Figure outside the syllabus');
  expect(await summary(competition, final)).toEqual({
    103: [[3, 3, 2, 1], 9, 1],
    102: [[1, 1, 4, 4], 10, 2],
    101: [[2, 2, 1, 2], 7, 3],
    104: [[4, 4, 3, 3], 14, 4],
  });
  await desk.rulings.last().getByRole('button', { name: /^Undo/ }).click();
  await expect(desk.rulings.last()).toContainText('Undone');
  expect(await summary(competition, final)).toEqual(onMarks);
  await expectAccessible(page);

  await desk.press('Post final');
  await desk.press('Release all');
  await expect(desk.step).toHaveText('Released');
  await expect(desk.button(/^Undo/)).toHaveCount(0);

  // The first attempt names the wrong couple, and is undone inside the draft.
  await desk.press('Correct');
  await desk.beginRuling('Disqualification', 101);
  await desk.giveReason('Danced out of level');
  await expect(desk.outcomes).toHaveCount(4);
  await desk.beginRuling('Disqualification', 103);
  await desk.giveReason('Danced out of level');
  await expect(desk.rulings).toHaveCount(6);
  await desk.rulings.nth(4).getByRole('button', { name: /^Undo/ }).click();
  await expect(desk.outcomes).toHaveText([
    /^102.*3rd2nd$/,
    /^103.*2ndDisqualified in the Final$/,
    /^104.*4th3rd$/,
  ]);
  await expect(desk.outcomes.first()).toBeInViewport();
  await desk.press('Confirm…');
  await desk.giveReason('Protest upheld');
  const { rounds }: Schemas['Schedule'] = await competition.api('GET', '/schedule');
  expect(rounds[0].placings).toEqual(
    [101, 102, 104, 103].map((number, index) => ({
      number,
      place: index + 1,
      rank: index + 1,
      tied: false,
      disqualified: number === 103,
    })),
  );
  expect(errors).toEqual([]);
});

test('the chairman settles an unbreakable tie with a dance-off', async ({ page, competition }) => {
  const final = await startedRound(competition, 'Bronze Standard Waltz', 3, 2);
  await competition.mark(final.id, (numbers, judge) => (judge === 0 ? numbers : [102, 101, 103]));
  await competition.signIn(page, 'chairman');
  await page.goto('/admin/chairman');
  await page.getByRole('region', { name: 'Tie in a final' }).getByRole('link').click();
  const desk = new ScrutineerDesk(page);
  await expect(desk.step).toHaveText('A tie that no rule breaks');
  await expect(desk.list).toContainText('Tie to decide');
  await expect(desk.pane).toContainText('If the chairman has 101 and 102 dance again');
  await desk.button('Enter a dance-off').click();
  await desk.dialog.getByLabel('Winner').pressSequentially('102');
  await desk.giveReason('Danced the waltz again');
  await expect(desk.button('Enter a dance-off')).toHaveCount(0);
  await expect(desk.list).toContainText('To post');
  const places = Object.entries(await summary(competition, final)).map(([number, row]) => [
    number,
    row[2],
  ]);
  expect(Object.fromEntries(places)).toEqual({ 102: 1, 101: 2, 103: 3 });
});

test('a whole round scratched by mistake is restored', async ({ page, competition, device }) => {
  const { rounds, numbers } = await competition.addEvent('Bronze Standard Waltz', 12);
  const [semi] = rounds;
  const plan = async () => {
    const schedule: Schemas['Schedule'] = await competition.api('GET', '/schedule');
    return schedule.rounds.map(({ id, state, heats, scratched }) => ({
      id,
      state,
      heats,
      scratched,
    }));
  };
  const before = await plan();
  const tablet = await device(TABLET);
  await competition.signIn(tablet, 'deckCaptain');
  const deck = await DeckTablet.open(tablet, semi);
  await deck.button('Scratch the 12 missing').click();
  await expect(deck.round(/Semi-Final/)).toContainText('All scratched');
  await tablet.reload();

  await competition.signIn(page, 'scrutineer');
  const desk = await ScrutineerDesk.open(page);
  await desk.list.getByRole('button', { name: /Every couple scratched/ }).click();
  await expect(desk.step).toHaveText('Every couple is scratched');
  await expectAccessible(page);
  await deck.button('Restore all 12').click();
  await expect(desk.step).toHaveText('Choose the panel');
  expect(await plan()).toEqual(before);

  // Again at the desk, once the marks are in.
  await competition.seat(semi.id, await competition.addJudges(3));
  await competition.api('POST', `/rounds/${semi.id}/start`);
  await competition.mark(semi.id);
  await expect(desk.step).toHaveText('Clean cut at 6');
  await desk.press('Scratch or restore');
  await page.keyboard.type('101 102\n');
  await expect(desk.pane).toContainText('10 couples');
  await desk.dialog.getByRole('button', { name: 'Restore all' }).click();
  await desk.dialog.getByRole('button', { name: 'Scratch all' }).click();
  await expect(desk.step).toHaveText('Every couple is scratched');
  await desk.leave();
  await desk.button('Restore all').click();
  await desk.press('Post 6 recalled');
  await expect(desk.step).toHaveText('Posted: 6 recalled');
  expect((await plan())[1].heats.flat().sort()).toEqual(numbers.slice(0, 6));
});
