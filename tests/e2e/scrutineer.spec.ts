import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { ScrutineerDesk, tableRows } from './support/scrutineer';
import { EVENT, published, semiFinal, tieForSixth } from './support/semiFinal';

const HEADER =
  'Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School';

test.describe('a scrutineer', () => {
  test.beforeEach(({ page, competition }) => competition.signIn(page, 'scrutineer'));

  test('plans rounds, sets one up, and undoes a skip and a start', async ({
    page,
    competition,
  }) => {
    const errors = watchConsole(page);
    const desk = await ScrutineerDesk.open(page);
    await expect(page.getByRole('heading', { name: 'No rounds yet' })).toBeVisible();
    await expectAccessible(page);

    const judges = await competition.addJudges(3);
    const entries = Array.from(
      { length: 14 },
      (_, n) => `${EVENT},${101 + n},A,Lead${n},,B,Follow${n},`,
    );
    await competition.api('POST', '/entries/import', [HEADER, ...entries].join('\n'));
    await page.getByRole('button', { name: 'Plan rounds' }).click();
    await expectAccessible(page);
    await desk.dialog.getByRole('button', { name: 'Plan all missing' }).click();
    await expect(desk.title).toHaveText(`${EVENT}, Semi-Final`);

    await page.getByRole('button', { name: 'Plan rounds' }).click();
    await desk.dialog.getByLabel('Number of rounds').fill('3');
    await page.keyboard.press('Enter');
    await expect(desk.title).toHaveText(`${EVENT}, Quarter-Final`);

    await desk.button(/^Skip/).click();
    await expect(desk.step).toHaveText('Skipped');
    await expect(desk.list.getByRole('button', { name: /Semi-Final/ })).toContainText('14 couples');
    await desk.press('Reopen');

    await expect(desk.button('Start round')).toBeDisabled();
    await desk.seat(judges[0], judges[2]);
    await page.getByLabel('Couples to recall').fill('9');
    await page.getByLabel('Heats').fill('2');
    await page.keyboard.press('Enter');
    await expectAccessible(page);
    await desk.press('Start round');
    await expect(desk.step).toHaveText('Waiting for Judge 1 (A), Judge 3 (C)');
    await expect(desk.pane).toContainText('2 heats — recall 9');

    await desk.press('Stop round');
    await expect(desk.step).toHaveText('Ready to start with 2 judges');
    expect(errors).toEqual([]);
  });

  test('does not put back a judge whom the chairman has taken off a running round', async ({
    page,
    competition,
  }) => {
    const [first, removed, added] = await competition.addJudges(3);
    const [final] = (await competition.addEvent(EVENT, 4)).rounds;
    const seat = (...judges) =>
      competition.api('PUT', `/rounds/${final.id}/panel`, { judgeIds: judges.map(({ id }) => id) });
    const seated = async () =>
      (await competition.api('GET', `/rounds/${final.id}/sheet`)).panel.map(({ id }) => id);
    await seat(first, removed);
    await competition.api('POST', `/rounds/${final.id}/start`);
    await page.route('**/api/v1/live*', (route) => route.abort());
    const desk = await ScrutineerDesk.open(page, final);
    await page.getByRole('button', { name: 'Panel', exact: true }).click();
    const box = (judge) => desk.dialog.getByRole('checkbox', { name: judge.name });
    await box(added).check();

    await seat(first);
    await desk.dialog.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(desk.dialog).toContainText('The saved panel is now A.');
    expect(await seated()).toEqual([first.id]);

    await desk.dialog.getByRole('button', { name: 'Use their version' }).click();
    await expect(box(removed)).not.toBeChecked();
    await box(added).check();
    await desk.dialog.getByRole('button', { name: 'Save', exact: true }).click();
    await expect.poll(seated).toEqual([first.id, added.id]);
  });

  test('numbers several couples so that their round can start', async ({ page, competition }) => {
    const rows = [`${EVENT},,Ada,Quill,,Bo,Reed,`, `${EVENT},,Cy,Marsh,,Di,Fenn,`];
    await competition.api('POST', '/entries/import', [HEADER, ...rows].join('\n'));
    const { rounds } = await competition.addEvent(EVENT, 2);
    const judges = await competition.addJudges(1);
    const desk = await ScrutineerDesk.open(page, rounds[0]);
    await desk.seat(...judges);
    await expect(desk.step).toHaveText('Every couple needs a number first');
    await desk.press('Start round');
    await expect(desk.pane.getByRole('alert')).toContainText('no number');
    await expectAccessible(page);

    await desk.button('Give a number to Cy Marsh & Di Fenn').click();
    await desk.dialog.getByLabel('Number for Cy Marsh & Di Fenn').fill('101');
    await page.keyboard.press('Enter');
    const field = desk.dialog.getByRole('spinbutton');
    await expect(field).toHaveAccessibleDescription('Another lead wears that number.');
    await field.fill('7');
    await expect(field).not.toHaveAttribute('aria-invalid');
    await page.keyboard.press('Enter');
    await desk.button('Give a number to Ada Quill & Bo Reed').click();
    await desk.dialog.getByLabel('Number for Ada Quill & Bo Reed').fill('0');
    await page.keyboard.press('Enter');
    await expect(desk.dialog).toBeHidden();
    await expect(desk.pane.getByRole('alert')).toHaveCount(0);

    await desk.press('Start round');
    await expect(desk.step).toHaveText('Waiting for Judge 1 (A)');
    expect((await published(competition, rounds[0])).heats).toEqual([[0, 7, 101, 102]]);
    const { couples } = await competition.api('GET', '/couples');
    expect(couples.slice(0, 2)).toMatchObject([
      { number: 0, lead: { name: 'Ada Quill' } },
      { number: 7, lead: { name: 'Cy Marsh' } },
    ]);
  });

  test('is asked before replacing a number that was printed meanwhile', async ({
    page,
    competition,
  }) => {
    await competition.api('POST', '/entries/import', `${HEADER}\n${EVENT},,Ada,Quill,,Bo,Reed,`);
    const { rounds } = await competition.addEvent(EVENT, 1);
    const ada = async () =>
      (await competition.api('GET', '/couples')).couples.find(
        ({ lead }) => lead.name === 'Ada Quill',
      );
    await page.route('**/api/v1/live*', (route) => route.abort());
    const desk = await ScrutineerDesk.open(page, rounds[0]);
    await desk.button('Give a number to Ada Quill & Bo Reed').click();
    await competition.api('POST', '/numbers/assign', {});
    const { number } = await ada();
    await competition.api('POST', '/numbers/printed');

    await desk.dialog.getByRole('spinbutton').fill('7');
    await page.keyboard.press('Enter');
    await expect(desk.dialog).toContainText(`Number ${number} has been printed`);
    expect((await ada()).number).toBe(number);
    await desk.dialog.getByRole('button', { name: 'Save and reprint' }).click();
    await expect.poll(async () => (await ada()).number).toBe(7);
  });

  test('starts a round that has its panel from the sheet before it', async ({
    page,
    competition,
  }) => {
    const { semi, final, judges } = await semiFinal(competition);
    await competition.seat(final.id, judges);
    await competition.mark(semi.id);
    const desk = await ScrutineerDesk.open(page, semi);
    await desk.press('Post 6 recalled');
    await desk.press('Start next');
    await expect(desk.title).toHaveText(`${EVENT}, Final`);
    await expect(desk.step).toHaveText(/^Waiting for/);
  });

  test('must choose at a tie, and can reopen and recall by hand', async ({ page, competition }) => {
    const { semi } = await semiFinal(competition);
    await competition.mark(semi.id, tieForSixth);
    const desk = await ScrutineerDesk.open(page);
    await expect(desk.step).toHaveText('Tie at the cut');
    await expect(desk.list.getByRole('region', { name: 'Needs a decision' })).toContainText(
      'Tie to decide',
    );
    await expect(page.getByRole('radio')).toHaveCount(2);
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
    await page.keyboard.press('p');
    await expectAccessible(page);
    expect((await published(competition, semi)).state).toBe('marked');

    await page.keyboard.press('1');
    await desk.press('Post 5 recalled');
    await expect(desk.step).toHaveText('Posted: 5 recalled');
    await desk.press('Reopen');
    await expect(desk.button('Post recall')).toBeDisabled();

    await desk.press('Recall by hand');
    await desk.dialog.getByRole('checkbox', { name: /^108/ }).check();
    await expect(desk.dialog.getByRole('button', { name: 'Post 6 recalled' })).toBeDisabled();
    await expectAccessible(page);
    await desk.dialog.getByLabel('Reason').fill('Dance-off <b>won</b>');
    await page.keyboard.press('Enter');
    await expect(desk.pane).toContainText('Recalled by hand: Dance-off <b>won</b>');
    expect((await published(competition, semi)).recalled).toEqual([101, 102, 103, 104, 105, 108]);
  });

  test('a doubled press or click acts once', async ({ page, competition }) => {
    const { semi, final, judges } = await semiFinal(competition);
    await competition.api('POST', `/rounds/${semi.id}/post`, {
      version: (await competition.mark(semi.id)).version,
    });
    await competition.seat(final.id, judges);
    await competition.api('POST', `/rounds/${final.id}/start`);
    await competition.mark(final.id);
    const desk = await ScrutineerDesk.open(page, final);

    // The second click of the pair lands once "Release all" has taken the button's place.
    await desk.button('Post final').click();
    await desk.button('Release all').hover();
    await expect(desk.button('Release all')).toBeEnabled();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expectAccessible(page);
    await expect(desk.step).toHaveText('Posted: 0 of 6 placings released');

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 10_000);
    await page.keyboard.down('a');
    await expect
      .poll(() => page.clock.runFor(1).then(() => desk.step.innerText()))
      .toBe('Posted: 1 of 6 placings released');
    await page.keyboard.up('a');
    await page.keyboard.down('a');
    await page.clock.resume();
    await expect(desk.button('Release 5th place')).toBeEnabled();
    // Still held down, the key repeats.
    await page.keyboard.down('a');
    await expect(desk.button('Release 5th place')).toBeEnabled();
    expect((await published(competition, final)).placings).toEqual([
      { number: 106, place: 6, rank: 6, tied: false, disqualified: false },
    ]);
  });

  test('reads a refusal in place, and catches up after being offline', async ({
    page,
    competition,
  }) => {
    const { semi, final, judges } = await semiFinal(competition);
    await competition.mark(semi.id);
    const desk = await ScrutineerDesk.open(page, semi);
    await expect(desk.step).toHaveText('Clean cut at 6');

    await page.context().setOffline(true);
    await expect(page.getByText('You’re offline')).toBeVisible();
    await desk.press('Post 6 recalled');
    await expect(desk.pane.getByRole('alert')).toContainText('can’t be reached');
    const { version } = await competition.api('GET', `/rounds/${semi.id}/sheet`);
    await competition.api('POST', `/rounds/${semi.id}/post`, { version });
    await page.context().setOffline(false);
    await expect(desk.step).toHaveText('Posted: 6 recalled');
    await expect(page.getByText('You’re offline')).toBeHidden();
    await expect(desk.pane.getByRole('alert')).toHaveCount(0);

    await competition.seat(final.id, judges);
    await competition.api('POST', `/rounds/${final.id}/start`);
    await desk.press('Reopen');
    await expect(desk.pane.getByRole('alert')).toContainText(/started|begun/);
  });

  test('finds rounds, keeps the view in the URL, and signs out', async ({ page, competition }) => {
    await semiFinal(competition);
    await competition.addEvent('Gold Latin Cha Cha', 10, { first: 201, rounds: 2 });
    const desk = await ScrutineerDesk.open(page);
    await expect(desk.list.getByRole('region', { name: 'On the floor' })).toContainText(
      'Waiting for A B C',
    );

    await page.keyboard.type('/gold cha\n');
    await expect(desk.title).toHaveText('Gold Latin Cha Cha, Semi-Final');
    await page.keyboard.press('j');
    await expect(desk.title).toHaveText('Gold Latin Cha Cha, Final');
    await desk.list.getByRole('button', { name: 'All', exact: true }).click();
    await page.reload();
    await expect(desk.title).toHaveText('Gold Latin Cha Cha, Final');
    await expect(desk.list.getByRole('button', { pressed: true })).toHaveText('All');
    await expect(desk.list.getByRole('region').getByRole('button')).toHaveText([/Gold/, /Gold/]);

    await page.keyboard.press('?');
    await expectAccessible(page);
    await desk.dialog.getByRole('checkbox').uncheck();
    await page.keyboard.press('Escape');
    await page.keyboard.press('/');
    await expect(page.getByLabel('Find a round')).not.toBeFocused();

    await page.getByRole('button', { name: 'Sign out' }).click();
    await expect(page).toHaveURL(/\/login/);
  });
});

test('a chairman on a phone sees the tie and sets panels, but can’t post or start', async ({
  competition,
  device,
}) => {
  const { semi, final, judges } = await semiFinal(competition);
  await competition.mark(semi.id, tieForSixth);
  const page = await device(PHONE, { colorScheme: 'dark' });
  await competition.signIn(page, 'chairman');
  const desk = await ScrutineerDesk.open(page, semi);
  await expect(desk.step).toHaveText('Tie at the cut');
  const rows = await tableRows(page.getByRole('table', { name: 'Totals' }));
  expect(rows.map((row) => row[1]).join('')).toBe('3333311100');
  await expect(desk.button(/^(Post|Type a card|Recall by hand)/)).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const { version } = await competition.api('GET', `/rounds/${semi.id}/sheet`);
  await competition.api('POST', `/rounds/${semi.id}/post`, { version, cut: 8 });
  await desk.button(/^Next/).click();
  await desk.pane.getByRole('checkbox', { name: 'Judge 2' }).uncheck();
  await desk.button('Save').click();
  await expect(desk.button(/^(Save|Start round)/)).toHaveCount(0);
  const { panel } = await competition.api('GET', `/rounds/${final.id}/sheet`);
  expect(panel).toMatchObject([{ id: judges[0].id }, { id: judges[2].id }]);
});
