import type { Schemas } from '../../web/src/shared/api/types';
import { ChairmanDesk } from './support/chairman';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { ScrutineerDesk } from './support/scrutineer';

test.use(LAPTOP);

test.beforeEach(({ page, competition }) => competition.signIn(page, 'chairman'));

test('panels are filled in turn, changed with a tap, and put back', async ({
  page,
  competition,
}) => {
  const errors = watchConsole(page);
  const judges = await competition.addJudges(7);
  const trainee = judges[6];
  for (const name of ['Bronze Standard Waltz', 'Bronze Standard Tango', 'Silver Standard Waltz'])
    await competition.addEvent(name, 12);
  const seats = async () => {
    const { rounds }: Schemas['Desk'] = await competition.api('GET', '/desk');
    return rounds.map(({ panel, trainees }) => `${panel.length}+${trainees.length}`).sort();
  };
  const chair = await ChairmanDesk.open(page);
  await chair.show('Panels');
  await expect(page.getByText('6 rounds to come, 6 without a panel')).toBeVisible();

  const semi = 'Bronze Standard Waltz, Semi-Final';
  for (const judge of judges.slice(0, 4)) await chair.seat(semi, judge).click();
  await chair.seat(semi, judges[1]).click();
  await chair.button('a trainee').click();
  await chair.seat(semi, trainee).click();
  const byHand = ['0+0', '0+0', '0+0', '0+0', '0+0', '3+1'];
  await expect.poll(seats).toEqual(byHand);
  const load = page.getByRole('row', { name: /^Rounds/ }).getByRole('cell');
  await expect(load.nth(0)).toHaveText('1');

  await chair.button('Fill panels').click();
  await expect(chair.dialog.getByRole('combobox', { name: trainee.name })).toHaveValue('trainee');
  await chair.dialog.getByLabel('Judges on a panel').fill('9');
  await chair.button('Fill 6 panels').click();
  await expect(chair.dialog.getByLabel('Judges on a panel')).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await expectAccessible(page);
  await chair.dialog.getByLabel('Judges on a panel').fill('3');
  await chair.dialog.getByLabel('Minutes of judging before a break').fill('5');
  await chair.button('Fill 6 panels').click();
  await chair.button('Undo').hover();
  expect(await seats()).toEqual(Array(6).fill('3+1'));
  const loads: Schemas['JudgeLoad'][] = await competition.api('GET', '/panels/loads');
  const rounds = judges.map(({ id }) => loads.find(({ judgeId }) => judgeId === id)!.rounds);
  expect(Math.min(...rounds.slice(0, 6))).toBeGreaterThan(0);
  await expect(load).toHaveText(rounds.map(String));
  await expectAccessible(page);

  await chair.button('Undo').click();
  await expect.poll(seats).toEqual(byHand);
  await expect(chair.seat(semi, judges[1])).toHaveAttribute('aria-pressed', 'false');
  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);
  expect(errors.filter((error) => !error.includes('/panels/fill'))).toEqual([]);
});

test('filling again, on another device, remembers the sizes and who has left', async ({
  page,
  competition,
  device,
}) => {
  const judges = await competition.addJudges(5);
  const gone = judges[4];
  await competition.addEvent('Bronze Standard Waltz', 12);
  const chair = await ChairmanDesk.open(page);
  await chair.show('Panels');
  await chair.button('Fill panels').click();
  await chair.dialog.getByLabel('Judges on a panel').fill('3');
  await chair.dialog.getByRole('combobox', { name: gone.name }).selectOption('Away');
  await chair.button('Fill 2 panels').click();
  await expect(page.getByRole('columnheader', { name: gone.name })).toContainText('Away');

  const tablet = await device(LAPTOP);
  await competition.signIn(tablet, 'chairman');
  const other = await ChairmanDesk.open(tablet);
  await expect(other.judge(gone.name)).toContainText('Away');
  await other.show('Panels');
  await other.button('Fill panels').click();
  await expect(other.dialog.getByLabel('Judges on a panel')).toHaveValue('3');
  await expect(other.dialog.getByRole('combobox', { name: gone.name })).toHaveValue('away');
});

test('a tap on a panel that has changed unseen is refused, and the change is shown', async ({
  page,
  competition,
}) => {
  const [first, removed, added] = await competition.addJudges(3);
  const [final] = (await competition.addEvent('Bronze Standard Waltz', 4)).rounds;
  const seat = (...judges) =>
    competition.api('PUT', `/rounds/${final.id}/panel`, { judgeIds: judges.map(({ id }) => id) });
  const seated = async () =>
    (await competition.api('GET', `/rounds/${final.id}/sheet`)).panel.map(({ id }) => id);
  await seat(first, removed);
  await page.route('**/api/v1/live*', (route) => route.abort());
  const chair = await ChairmanDesk.open(page);
  await chair.show('Panels');
  const title = 'Bronze Standard Waltz, Final';
  await expect(chair.seat(title, removed)).toHaveAttribute('aria-pressed', 'true');

  await seat(first);
  await chair.seat(title, added).click();
  await expect(page.getByRole('alert')).toContainText('Someone else has changed this panel');
  await expect(chair.seat(title, removed)).toHaveAttribute('aria-pressed', 'false');
  expect(await seated()).toEqual([first.id]);

  await chair.seat(title, added).click();
  await expect.poll(seated).toEqual([first.id, added.id]);
});

test('the chairman sees who is late, decides a tie, and reads a trainee’s card', async ({
  page,
  competition,
  device,
}) => {
  const judges = await competition.addJudges(4);
  const [first, second, slow, trainee] = judges;
  const [semi] = (await competition.addEvent('Bronze Standard Waltz', 12)).rounds;
  const chair = await ChairmanDesk.open(page);
  await chair.fillPanels(3, [trainee]);
  await chair.show('Floor');
  await expect(chair.judge(slow.name)).toContainText('Not connected');

  const phones = [];
  for (const judge of judges) phones.push(await JudgePhone.open(await device(PHONE), judge));
  await expect(page.getByText('4 of 4 connected')).toBeVisible();
  await competition.api('POST', `/rounds/${semi.id}/start`);
  const five = [101, 102, 103, 104, 105];
  await phones[0].mark('Semi-Final', [...five, 106]);
  await phones[1].mark('Semi-Final', [...five, 107]);
  await phones[3].mark('Semi-Final', [101, 102, 103, 106, 111, 112]);
  await expect(chair.round('Bronze Standard Waltz, Semi-Final')).toContainText(
    `${first.letter} in ${second.letter} in ${slow.letter} 0 of 1 ${trainee.letter} trainee in`,
  );
  await expect(chair.judge(slow.name)).toContainText('Late');
  await expect(chair.judge(first.name)).not.toContainText('Late');

  // Were the trainee's card counted, 106 would be sixth alone.
  await phones[2].mark('Semi-Final', [...five, 108]);
  await expect(chair.tie).toContainText('6 were asked for, but 106, 107, 108 share 1 mark.');
  await expect(chair.judge(slow.name)).not.toContainText('Late');
  await expectAccessible(page);
  await chair.decideTie(5);
  await chair.button('Undo').click();
  await chair.decideTie(8);

  const laptop = await device(LAPTOP);
  await competition.signIn(laptop, 'scrutineer');
  const desk = await ScrutineerDesk.open(laptop, semi);
  await expect(desk.step).toHaveText('Clean cut at 8');
  await desk.press(/^Post 8/);

  await chair.show('Trainees');
  const cards = page.getByRole('region', { name: 'Bronze Standard Waltz, Semi-Final' });
  await expect(cards).toContainText('4 of 6 were recalled');
  await expect(cards.getByRole('listitem')).toHaveText([
    '101',
    '102',
    '103',
    '106',
    '111 out',
    '112 out',
  ]);
  await expectAccessible(page);
});

test('a field that shrinks gets a smaller recall, or no round at all', async ({
  page,
  competition,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: 'dark' });
  const [quarter] = (await competition.addEvent('Bronze Standard Waltz', 20)).rounds;
  const shrink = async ({ id }: { id: string }, size: number) => {
    const { couples }: Schemas['RoundSheet'] = await competition.api('GET', `/rounds/${id}/sheet`);
    for (const { entryId } of couples.slice(size)) {
      await competition.api('PUT', `/rounds/${id}/scratches/${entryId}`);
    }
  };
  const chair = await ChairmanDesk.open(page);
  const round = chair.round('Bronze Standard Waltz, Quarter-Final');

  await round.getByRole('button', { name: 'Recall 12' }).click();
  await page.keyboard.type('15\n');
  await expect(round.getByRole('button')).toHaveText(['Recall 15']);

  await shrink(quarter, 17);
  await expect(round).toContainText('The field has shrunk to 17 couples.');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const { rounds }: Schemas['Desk'] = await competition.api('GET', '/desk');
  const { suggestedRecall } = rounds.find(({ id }) => id === quarter.id)!;
  await chair.button(`Recall ${suggestedRecall} instead`).click();
  await expect(round.getByRole('button')).toHaveText([`Recall ${suggestedRecall}`]);

  const small = await competition.addEvent('Gold Standard Tango', 8, { first: 201, rounds: 2 });
  await shrink(small.rounds[0], 7);
  await chair.button('Skip the round').click();
  await expect(chair.round('Gold Standard Tango, Final')).toContainText('7 couples');
  await chair.button('Undo').click();
  await expect(chair.round('Gold Standard Tango, Semi-Final')).toContainText('7 couples');
});
