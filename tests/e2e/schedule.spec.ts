import { randomUUID } from 'node:crypto';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { ScheduleEditor } from './support/schedule';
import { Settings } from './support/settings';

const WALTZ = 'Bronze Standard Waltz';
const RUMBA = 'Silver Latin Rumba';
const JIVE = 'Novice Latin Jive';
const [QUARTER, SEMI, FINAL] = ['Quarter-Final', 'Semi-Final', 'Final'].map(
  (round) => `${WALTZ} · ${round}`,
) as [string, string, string];

/** Enters the same couples, from 101 up, in each event, and makes no rounds. */
function enter(competition: Competition, fields: Record<string, number>) {
  const lines = Object.entries(fields).flatMap(([event, couples]) =>
    Array.from({ length: couples }, (_, index) => 101 + index).map(
      (n) => `${event},${n},Léo,Lead${n},Zoë,Follow${n}`,
    ),
  );
  const heading = 'Event,Number,Lead First,Lead Last,Follow First,Follow Last';
  return competition.api('POST', '/entries/import', [heading, ...lines].join('\n'));
}

async function threeEvents(competition: Competition) {
  const waltz = await competition.addEvent(WALTZ, 24);
  await competition.addEvent(RUMBA, 6);
  await competition.addEvent(JIVE, 5, { first: 201 });
  return waltz;
}

test.use(LAPTOP);
test.beforeEach(({ page, competition }) => competition.signIn(page, 'admin'));

test('a timetable is built, tried out, and spread over two floors and two days', async ({
  page,
  competition,
}) => {
  const errors = watchConsole(page);
  await enter(competition, { [WALTZ]: 24, [RUMBA]: 6, [JIVE]: 5 });
  const editor = await ScheduleEditor.open(page);
  await expect(page.getByText('There are entries in 3 events.')).toBeVisible();
  await expectAccessible(page);

  await editor.button('Build timetable').click();
  await editor.button('Latin earlier').click();
  await editor.field('First round starts').fill('2031-02-15T09:30');
  await expectAccessible(page);
  await editor.submit('Build');
  await expect(editor.lines).toContainText([
    'Saturday, Feb 15',
    'Latin',
    'Latin',
    QUARTER,
    SEMI,
    FINAL,
  ]);
  await expect(editor.line('Latin').first()).toContainText('planned 9:30 AM');

  await test.step('a smaller heat shows its finish before it is saved', async () => {
    const before = await editor.finish.innerText();
    await editor.button('Heat size and timing').click();
    await editor.field('Couples per heat').fill('8');
    const promised = await editor.forecast();
    await expect(editor.dialog).toContainText(`later than ${before}`);
    expect((await competition.api('GET', '/plan')).timing.couplesPerHeat).toBe(20);
    await editor.submit('Save');
    await expect(editor.finish).toHaveText(promised);
    await expect(editor.line(QUARTER)).toContainText('heats 3');
  });

  await test.step('so does skipping a round, which can be undone', async () => {
    const before = await editor.finish.innerText();
    await editor.press(SEMI, 's');
    const promised = await editor.forecast();
    await expect(editor.dialog).toContainText(`earlier than ${before}`);
    await page.keyboard.press('Enter');
    await expect(editor.line(SEMI)).toContainText('Skipped');
    await expect(editor.finish).toHaveText(promised);
    await editor.button('Undo').click();
    await expect(editor.finish).toHaveText(before);
  });

  await test.step('a couple put on two floors at once is named', async () => {
    await editor.button('Floors').click();
    await editor.field('New floor').fill('Studio <2>');
    await editor.button('Add floor').click();
    await expect(editor.field('Name of Studio <2>')).toBeVisible();
    await editor.submit('Done');
    await editor.press(JIVE, 'm');
    await editor.field('Floor').selectOption('Studio <2>');
    await editor.submit('Move');
    for (const event of [RUMBA, JIVE]) {
      await editor.press(event, 'p');
      await editor.field('Starts at').fill('2031-02-15T09:45');
      await editor.submit('Pin');
    }
    await editor.button(/^Conflicts/).click();
    const conflict = editor.details.getByRole('listitem').filter({ hasText: 'two floors' });
    await conflict.getByText('10 dancers').click();
    await expect(conflict).toContainText('Zoë Follow105');
    await expect(conflict).not.toContainText('Follow106');
    await expect(page.getByRole('img', { name: /^Studio <2>/ })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a session begins a second day', async () => {
    await editor.line(FINAL).click();
    await editor.button('Add session').click();
    await editor.field('Title').fill('Evening show');
    await editor.field('Starts at').fill('2031-02-16T19:00');
    await editor.submit('Add');
    await expect(editor.line(FINAL)).toContainText('planned Sun 7:00 PM');
    await page.getByLabel('Day', { exact: true }).selectOption('Sunday, Feb 16');
    await editor.expectOrder('Evening show', FINAL);
  });
  expect(errors).toEqual([]);
});

test('rounds are arranged by hand, with the mouse and with keys', async ({ page, competition }) => {
  await threeEvents(competition);
  const editor = await ScheduleEditor.open(page);
  await editor.expectOrder(QUARTER, SEMI, FINAL, RUMBA, JIVE);

  await editor.drag(JIVE, SEMI);
  await editor.expectOrder(QUARTER, JIVE, SEMI, FINAL, RUMBA);
  await editor.press(RUMBA, 'Alt+ArrowUp');
  await page.keyboard.press('Alt+ArrowUp');
  await editor.expectOrder(QUARTER, JIVE, RUMBA, SEMI, FINAL);
  await expect(editor.status).toContainText('Saved');
  await page.keyboard.press('Control+z');
  await editor.expectOrder(QUARTER, JIVE, SEMI, RUMBA, FINAL);

  await editor.drag(FINAL, QUARTER);
  await expect(page.getByRole('alert')).toContainText(WALTZ);
  await editor.expectOrder(QUARTER, JIVE, SEMI, RUMBA, FINAL);

  await editor.press(QUARTER, 'e');
  await editor.field('Couples to recall').fill('14');
  await editor.field('Heats').fill('4');
  await editor.submit('Save');
  await expect(editor.line(QUARTER)).toContainText(/recall 14.*heats 4/);
  await expect(editor.line(SEMI)).toContainText('couples 14');

  await page.keyboard.press('a');
  await editor.expectOrder(`${WALTZ} · 1st Round`, QUARTER, JIVE, SEMI, RUMBA, FINAL);
  await editor.press(QUARTER, 'Delete');
  await editor.forecast();
  await editor.submit('Delete');
  await editor.expectOrder(QUARTER, JIVE, SEMI, RUMBA, FINAL);

  await editor.line(SEMI).click();
  await editor.button('Add break').click();
  await editor.field('Title').fill('Lunch');
  await editor.submit('Add');
  await editor.button('Add awards').click();
  await editor.field('Put before').selectOption('Nothing: at the end');
  await editor.submit('Add');
  await editor.press('Lunch', 'e');
  await editor.field('Minutes').fill('75');
  await editor.submit('Save');

  await page.getByLabel('Level').selectOption('Open');
  await editor.expectOrder(JIVE, 'Lunch 1 h 15 min', 'Awards');
  await page.getByLabel('Level').selectOption('All levels');
  await page.getByLabel('Style').selectOption('Latin');
  await page.reload();
  await editor.expectOrder(JIVE, 'Lunch', RUMBA, 'Awards');

  await editor.button('Clear rounds').click();
  await editor.submit('Clear');
  await editor.expectOrder('Lunch', 'Awards');
  await editor.button('Generate rounds').click();
  await editor.submit('Generate');
  await expect(page.getByText('2 of 5 rounds')).toBeVisible();

  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: 'dark' });
  await editor.line(RUMBA).click();
  await page.evaluate(() => scrollTo(0, 0));
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('two editors never overwrite each other', async ({ page, competition, device }) => {
  const { rounds } = await threeEvents(competition);
  const other = await device(LAPTOP);
  await competition.signIn(other, 'chairman');
  const [admin, chairman] = [await ScheduleEditor.open(page), await ScheduleEditor.open(other)];
  await expect(chairman.button('Settings')).toBeHidden();
  const recall = async () =>
    (await competition.api('GET', `/rounds/${rounds[0]!.id}/sheet`)).recallSize;

  for (const [editor, size] of [
    [admin, '14'],
    [chairman, '16'],
  ] as const) {
    await editor.press(QUARTER, 'e');
    await editor.field('Couples to recall').fill(size);
  }
  await admin.submit('Save');
  await expect(chairman.line(QUARTER)).toContainText('recall 14');
  await chairman.button('Save').click();
  await expect(chairman.dialog.getByRole('alert')).toContainText(
    'Someone else changed the schedule first',
  );
  await expect(chairman.field('Couples to recall')).toHaveValue('16');
  expect(await recall()).toBe(14);
  await chairman.submit('Save');
  await expect(admin.status).toContainText('changed elsewhere');
  expect(await recall()).toBe(16);

  await test.step('undoing the other’s work asks first', async () => {
    await admin.button('Undo').click();
    await expect(admin.dialog).toContainText(WALTZ);
    await admin.submit('Undo it');
    await expect(chairman.line(QUARTER)).toContainText('recall 14');
    await expect(chairman.status).toContainText('changed elsewhere');
  });

  await test.step('a drop on a list that changed in mid-air is refused', async () => {
    await admin.carry(JIVE, QUARTER);
    await chairman.press(RUMBA, 'Alt+ArrowUp');
    await admin.expectOrder(QUARTER, SEMI, RUMBA, FINAL, JIVE);
    await page.mouse.up();
    await expect(page.getByRole('alert')).toContainText('yours was not saved');
    await admin.expectOrder(QUARTER, SEMI, RUMBA, FINAL, JIVE);
  });
});

test('the editor obeys its settings, and follows the day', async ({ page, competition }) => {
  const { rounds } = await threeEvents(competition);
  const settings = await Settings.open(page, 'floor');
  for (const name of ['Show schedule indexes', 'Keep indexes', 'Hide the Clear rounds button']) {
    await page.getByRole('checkbox', { name }).check();
  }
  await settings.save();
  await settings.button('Reload live screens').click();
  await expect(page.getByText('told to reload')).toBeVisible();
  expect((await competition.api('GET', '/competition')).settings.liveScrollRefreshIndex).toBe(1);

  const editor = await ScheduleEditor.open(page);
  await expect(editor.button('Clear rounds')).toBeHidden();
  await editor.press(SEMI, 'a');
  await editor.expectOrder(
    '1 Bronze',
    '2 Bronze',
    '2.5 Bronze',
    '3 Bronze',
    '4 Silver',
    '5 Novice',
  );
  await expect(editor.list.locator('[data-level]')).toHaveCount(6);
  await expect(editor.line('same event')).toHaveCount(0);
  await expect(editor.line('planned')).toHaveCount(0);

  await editor.button('Settings').click();
  for (const name of ['Assign times', 'Hide level icons', 'Highlight', 'Hide the Generate']) {
    await editor.dialog.getByRole('checkbox', { name }).check();
  }
  await expectAccessible(page);
  await editor.submit('Save');
  await expect(editor.button('Generate rounds')).toBeHidden();
  await expect(editor.list.locator('[data-level]')).toHaveCount(0);
  await expect(editor.line('same event')).toHaveCount(3);
  await expect(editor.line('planned')).toHaveCount(6);

  await competition.seat(rounds[0]!.id, await competition.addJudges(3));
  await competition.api('POST', `/rounds/${rounds[0]!.id}/start`);
  await expect(editor.lines.first()).toContainText(/Dancing.*started \d+:\d\d/);
  await expect(editor.line(RUMBA)).toContainText(/estimated \d+:\d\d/);

  const schedule = await competition.api('GET', '/schedule');
  const rumba = schedule.rounds.at(-2);
  for (const number of [301, 302, 303, 304]) {
    const action = { kind: 'walkOn', number };
    await competition.api('POST', `/rounds/${rumba.id}/taps`, { id: randomUUID(), action });
  }
  await expect(page.getByRole('status').filter({ hasText: 'Re-planned.' })).toContainText(RUMBA);
  await expect(editor.line(`${RUMBA} · Semi-Final`)).toBeVisible();
  await editor.button(/^Re-plans/).click();
  await expect(editor.details).toContainText(RUMBA);
});

test('in mid-day the editor opens where the floor has got to', async ({ page, competition }) => {
  await enter(
    competition,
    Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${WALTZ} ${n}`, 2])),
  );
  await competition.api('POST', '/schedule/generate');
  const { rounds } = await competition.api('GET', '/schedule');
  const judges = await competition.addJudges(1);
  for (const { id } of rounds.slice(0, 4)) await competition.dance(id, judges);

  const editor = await ScheduleEditor.open(page);
  await expect(editor.lines.first()).not.toBeInViewport();
  await editor.list.press('ArrowDown');
  await expect(editor.list.getByRole('option', { selected: true })).toHaveAttribute(
    'aria-posinset',
    '5',
  );
});
