import type { Schemas } from '../../web/src/shared/api/types';
import { expectAccessible, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { expect, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { ScrutineerDesk } from './support/scrutineer';

const SEVEN = [101, 102, 103, 104, 105, 106, 107];

/** Twelve couples, and a quarter-final on the floor that recalls eight. */
async function quarterFinal(competition: Competition) {
  const { event, rounds } = await competition.addEvent('Bronze Standard Waltz', 12, { rounds: 3 });
  const [quarter, semi] = rounds;
  const judges = await competition.addJudges(3);
  await competition.api('PATCH', `/rounds/${quarter.id}`, { recallSize: 8 });
  await competition.seat(quarter.id, judges);
  await competition.api('POST', `/rounds/${quarter.id}/start`);

  /** The eighth recall goes to 108, by A and B against C's 109. */
  async function postFromPaper() {
    const { version } = await competition.mark(quarter.id, (_, judge) => [
      ...SEVEN,
      judge < 2 ? 108 : 109,
    ]);
    await competition.api('POST', `/rounds/${quarter.id}/post`, { version });
  }
  return { event, quarter, semi, judges, postFromPaper };
}

async function published(competition: Competition, round: { id: string }) {
  const { rounds }: Schemas['Schedule'] = await competition.api('GET', '/schedule');
  const found = rounds.find(({ id }) => id === round.id)!;
  return {
    ...found,
    field: found.heats
      .flat()
      .filter((number) => !found.scratched.includes(number))
      .sort(),
  };
}

test.beforeEach(({ page, competition }) => competition.signIn(page, 'scrutineer'));

test('a posted quarter-final is corrected, before and after the semi-final', async ({
  page,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  const { event, quarter, semi, judges, postFromPaper } = await quarterFinal(competition);
  await postFromPaper();
  const dancer = await device(PHONE);
  await dancer.goto(`/live/${event.key}/${quarter.roundNumber}`);
  await expect(dancer.getByRole('main')).toContainText('Lead108');
  const desk = await ScrutineerDesk.open(page, quarter);
  await expect(desk.step).toHaveText('Posted: 8 recalled');
  await desk.press('Correct');
  await expect(desk.button('Confirm…')).toBeDisabled();

  await desk.card('B', 'Waltz').click();
  await desk.typeCard([...SEVEN, 110]);
  await expect(desk.pane.getByRole('radio', { name: /^Recall/ })).toHaveCount(2);
  await expect(desk.button('Confirm…')).toBeDisabled();
  await page.keyboard.press('2');
  await expect(desk.affected).toHaveText(['109 enters the recall', '110 enters the recall']);
  await desk.button('Remove: Typed card. Judge B, Waltz: Adds 110. Drops 108.').click();
  await expect(desk.affected).toHaveCount(0);

  await desk.card('B', 'Waltz').click();
  await desk.typeCard([...SEVEN, 109]);
  await expect(desk.affected).toHaveCount(2);
  await page.reload();
  await expect(desk.affected).toHaveText(['109 enters the recall', '108 leaves the recall']);
  await expect(desk.list).toContainText('Correction to confirm');
  await expectAccessible(page);
  expect(await published(competition, quarter)).toMatchObject({
    recalled: [...SEVEN, 108],
    correctedAt: null,
  });
  await expect(dancer.getByText(/Corrected/)).toHaveCount(0);

  await desk.press('Confirm…');
  await expectAccessible(page);
  await desk.giveReason('Judge B’s 9 was read as an 8');
  await expect(desk.step).toHaveText('Posted: 8 recalled');
  await expect(dancer.getByText(/Corrected.*\d:\d\d/)).toBeVisible();
  expect((await published(competition, semi)).field).toEqual([...SEVEN, 109]);

  await competition.dance(semi.id, judges);
  const danced = await published(competition, semi);
  await desk.press('Correct');
  await desk.beginRuling('Disqualification', 107);
  await desk.giveReason('Not eligible for Bronze');
  await expect(desk.affected).toHaveText(['108 enters the recall', '107 leaves the recall']);
  await expect(desk.button('Confirm…')).toBeDisabled();
  await expectAccessible(page);
  await desk.pane.getByRole('radio', { name: 'Keep the later rounds as danced' }).check();
  await desk.press('Confirm…');
  await desk.giveReason('Protest upheld');

  await expect(
    desk.pane.getByRole('region', { name: 'Past corrections' }).getByRole('listitem'),
  ).toContainText(['Judge B’s 9 was read as an 8', 'Protest upheld']);
  expect((await published(competition, quarter)).recalled).toEqual([
    ...SEVEN.slice(0, 6),
    108,
    109,
  ]);
  expect(await published(competition, semi)).toEqual(danced);
  expect(errors).toEqual([]);
});

test('a card that comes after posting leads into a correction of the round on the floor', async ({
  page,
  competition,
  device,
}) => {
  const { quarter, semi, judges, postFromPaper } = await quarterFinal(competition);
  const phone = await JudgePhone.open(await device(PHONE), judges[0]);
  await phone.page.context().setOffline(true);
  await phone.mark('Quarter-Final', [...SEVEN, 109]);
  await postFromPaper();

  // The card arrives under an open draft.
  const desk = await ScrutineerDesk.open(page, quarter);
  await desk.press('Correct');
  await expect(desk.card('A', 'Waltz')).toHaveText('Typed');
  await phone.page.context().setOffline(false);
  await expect(desk.pane).toContainText('The round has changed since this correction was begun.');
  await desk.button('Preview again').click();
  await expect(desk.button('Count this card')).toBeVisible();
  await desk.button('Discard').click();

  await desk.button('See what it would change').click();
  await expect(desk.affected).toHaveText(['109 enters the recall', '108 leaves the recall']);
  await desk.button('Discard').click();
  await expect(desk.pane.getByRole('region', { name: /^Held card/ })).toBeVisible();
  await desk.button('Undo').click();
  await expect(desk.button('Confirm…')).toBeEnabled();

  // The semi-final starts while the draft is open.
  await competition.seat(semi.id, judges);
  await competition.api('POST', `/rounds/${semi.id}/start`);
  const change = desk.pane.getByRole('radio', { name: 'Change who dances the Semi-Final' });
  await expect(change).toBeVisible();
  await expect(desk.button('Confirm…')).toBeDisabled();
  await change.check();
  await desk.press('Confirm…');
  await desk.giveReason('The phone’s card is the judge’s own');
  await expect(desk.pane.getByRole('region', { name: /^Held card/ })).toHaveCount(0);
  expect((await published(competition, semi)).field).toEqual([...SEVEN, 109]);

  await desk.press('Correct');
  await desk.press('Recall by hand');
  await desk.dialog.getByRole('checkbox', { name: /^108/ }).check();
  await desk.giveReason('Both were called to the floor');
  await expect(desk.affected).toHaveText(['108 enters the recall']);
  await change.check();
  await desk.press('Confirm…');
  await desk.giveReason('The chairman’s decision');
  expect((await published(competition, semi)).field).toEqual([...SEVEN, 108, 109]);

  await desk.press('Correct');
  await desk.button(/^Undo: The chairman chose/).click();
  await expect(desk.rulings).toContainText(['Undone']);
  await desk.button('Take the clean cut at 8').click();
  await expect(desk.affected).toHaveText(['108 leaves the recall']);
});

test('a posted final gains the couple that danced it unentered, and the judge who judged it', async ({
  page,
  competition,
}) => {
  const errors = watchConsole(page);
  const { event, rounds } = await competition.addEvent('Bronze Standard Waltz', 3);
  await competition.addEvent('Silver Standard Tango', 2, { first: 201 });
  const judges = await competition.addJudges(2);
  await competition.dance(rounds[0].id, judges.slice(0, 1));
  await competition.release(rounds[0].id);
  const desk = await ScrutineerDesk.open(page, rounds[0]);
  await desk.press('Correct');

  await desk.press('Add a walk-on');
  await desk.keypad(202);
  await desk.dialog.getByLabel('Follow', { exact: true }).fill('Ada Quist');
  await desk.dialog.getByRole('button', { name: /Add as a new dancer/ }).click();
  await desk.dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(desk.button('Remove: Walk-on added: 202, Léo Lead202 & Ada Quist.')).toBeVisible();

  await desk.press('Panel');
  await desk.dialog.getByRole('checkbox', { name: judges[0].name }).uncheck();
  await desk.dialog.getByRole('checkbox', { name: judges[1].name }).check();
  await expectAccessible(page);
  await desk.dialog.getByRole('button', { name: 'Change the panel' }).click();
  await expect(desk.button('Remove: Panel: B, in place of A.')).toBeVisible();

  await desk.card('B', 'Waltz').click();
  await desk.typeCard([202, 101, 102, 103]);
  await expect(desk.outcomes.filter({ hasText: 'Léo Lead202 & Ada Quist' })).toContainText('1st');
  await desk.press('Confirm…');
  await desk.giveReason('Danced without an entry');
  await page.goto(`/live/${event.key}/0`);
  await expect(page.getByRole('main')).toContainText('Ada Quist');
  expect((await published(competition, rounds[0])).placings[0]).toMatchObject({
    number: 202,
    place: 1,
  });
  expect(errors).toEqual([]);
});
