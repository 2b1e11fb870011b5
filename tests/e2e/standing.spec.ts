import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { ScrutineerDesk } from './support/scrutineer';
import { EVENT, semiFinal } from './support/semiFinal';

test.use(LAPTOP);
test.beforeEach(({ page, competition }) => competition.signIn(page, 'scrutineer'));

const FIVE = [101, 102, 103, 104, 105];

/** The sixth recall goes to 106, by A and B against C's 107. */
async function postedSemiFinal(competition: Competition) {
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const rounds = await semiFinal(competition);
  const { id } = rounds.semi;
  const { version } = await competition.mark(id, (_, judge) => [...FIVE, judge < 2 ? 106 : 107]);
  await competition.api('POST', `/rounds/${id}/post`, { version });
  return rounds;
}

/** Drafts the correction that puts 107 in the place of 106. */
async function retypeCard(desk: ScrutineerDesk) {
  await desk.press('Correct');
  await desk.card('B', 'Waltz').click();
  await desk.typeCard([...FIVE, 107]);
  await expect(desk.affected).toHaveText(['107 enters the recall', '106 leaves the recall']);
}

async function confirm(desk: ScrutineerDesk) {
  await desk.press('Confirm…');
  await desk.giveReason('Judge B’s 7 was read as a 6');
}

/** Opens a lead's own page, and gives the line of their day. */
async function dayOf(competition: Competition, phone: Page, number: number | null) {
  const { couples } = await competition.api('GET', '/couples');
  await phone.goto(`/competitors/${couples.find((couple) => couple.number === number).lead.id}`);
  return phone.getByRole('region', { name: 'My day' }).getByRole('listitem');
}

async function openResults(phone: Page) {
  await phone.goto(`/results/${encodeURIComponent(EVENT)}`);
  await phone.getByText(/went out earlier|without a place in the final/).click();
  const list = (name: string) => phone.getByRole('list', { name }).getByRole('listitem');
  return { placings: list('Placings'), earlier: list('Places before the final') };
}

test('a corrected semi-final leads on to its posted final, which gains the couple', async ({
  page,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  const { semi, final, judges } = await postedSemiFinal(competition);
  await competition.dance(final.id, judges);
  await competition.release(final.id);
  const phone = await device(PHONE);
  const day = await dayOf(competition, phone, 107);
  await expect(day).toContainText('Not recalled');

  const desk = await ScrutineerDesk.open(page, semi);
  await retypeCard(desk);
  await desk.pane.getByRole('radio', { name: 'Keep the later rounds as danced' }).check();
  await expect(desk.outcomes.filter({ hasText: '107' })).toHaveText(
    /Out in the Semi-Final.*Recalled from the Semi-Final, but did not dance on/,
  );
  await confirm(desk);
  await expect(day).toContainText('Did not dance on');

  await expect(desk.pane).toContainText('The Final was danced without 107, and with 106.');
  await desk.button('Correct the Final').click();
  await expectAccessible(page);
  await desk.button('Take 106 out').click();
  await desk.button('Add 107').click();
  await desk.button('Type the cards again').click();
  for (const letter of ['A', 'B', 'C']) {
    await desk.typeCard([101, 102, 107, 103, 104, 105]);
    if (letter !== 'C') await expect(desk.dialog).toContainText(`Saved Judge ${letter}`);
  }
  await expect(desk.outcomes).toHaveText([
    /^103.*3rd4th$/,
    /^104.*4th5th$/,
    /^105.*5th6th$/,
    /^106.*6thOut in the Semi-Final \(7th\)$/,
    /^107.*did not dance on.*3rd$/,
  ]);
  await expectAccessible(page);
  await confirm(desk);
  await expect(desk.step).toHaveText('Released');
  await expect(desk.pane).not.toContainText('differs from the recall');

  await expect(day).toContainText('3rd');
  await expect(await dayOf(competition, phone, 106)).toContainText('Not recalled');
  const { placings, earlier } = await openResults(phone);
  await expect(placings).toHaveText([/101$/, /102$/, /107$/, /103$/, /104$/, /105$/]);
  await expect(earlier).toHaveText([
    /Out in the Semi-Final with 1 mark. 106$/,
    /108$/,
    /109$/,
    /110$/,
  ]);
  await expectNoSidewaysScroll(phone);
  expect(errors).toEqual([]);
});

test('a finalist who is disqualified and then scratched is disqualified on every page', async ({
  page,
  competition,
  device,
}) => {
  const { final, judges } = await postedSemiFinal(competition);
  await competition.seat(final.id, judges);
  await competition.api('POST', `/rounds/${final.id}/start`);
  const desk = await ScrutineerDesk.open(page, final);
  await desk.beginRuling('Disqualification', 103);
  await desk.giveReason('Danced out of level');

  await desk.press('Type a card');
  await desk.keypad(1, 2, 0, 3, 4, 5);
  await desk.dialog.getByRole('button', { name: 'Save card' }).click();
  await expect(desk.dialog).toContainText('Saved Judge A');
  await desk.leave();

  await desk.press('Scratch or restore');
  await desk.keypad(103);
  await expect(desk.dialog.getByRole('button', { name: 'Restore' })).toBeVisible();
  await desk.leave();
  await desk.press('Type a card');
  await desk.typeCard([101, 102, 104, 105, 106]);
  await expect(desk.dialog).toContainText('Saved Judge B');
  await desk.typeCard([101, 102, 104, 105, 106]);
  await desk.press('Post final');
  await desk.press('Release all');
  await expect(desk.step).toHaveText('Released');

  const phone = await device(PHONE);
  await expect(await dayOf(competition, phone, 103)).toContainText('Disqualified');
  await expect(phone.getByRole('article', { name: EVENT })).toContainText(
    'Disqualified in the Final.',
  );
  const { placings, earlier } = await openResults(phone);
  await expect(placings).toHaveCount(5);
  await expect(earlier).toHaveCount(5);
  await expect(earlier.filter({ hasText: 'Lead103' })).toContainText('Disqualified in the Final.');
});

test('a dancer with no number yet sees their round', async ({ competition, device }) => {
  const sheet = ['Event,Lead First,Lead Last,Follow First,Follow Last', `${EVENT},Ann,Lee,Bo,Ray`];
  await competition.api('POST', '/entries/import', sheet.join('\n'));
  await competition.api('POST', '/schedule/generate');
  const day = await dayOf(competition, await device(PHONE), null);
  await expect(day).toContainText('Final');
  await expect(day).not.toContainText('Not scheduled yet');
});
