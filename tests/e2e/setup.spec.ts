import type { Page } from '@playwright/test';
import type { Schemas } from '../../web/src/shared/api/types';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { expect, PHONE, test } from './support/fixtures';

const HEADER = 'Event,Lead First,Lead Last,Follow First,Follow Last';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const tile = (page: Page, name: string) => page.getByRole('button', { name: `Edit ${name}` });
const tiles = (page: Page) => page.getByRole('button', { name: /^Edit / });

async function choose(page: Page, group: string, ...names: string[]) {
  const chips = page.getByRole('dialog').getByRole('group', { name: group, exact: true });
  for (const name of names) {
    const only = { name, exact: true };
    await chips.getByRole('checkbox', only).or(chips.getByRole('radio', only)).click();
  }
}

async function select(page: Page, ...names: string[]) {
  for (const name of names) await page.getByLabel(`Select ${name}`, { exact: true }).check();
}

async function upload(page: Page, rows: string[], encoding: BufferEncoding = 'utf8') {
  const chooser = page.waitForEvent('filechooser');
  await button(page, /^Choose .*file$/).click();
  const buffer = Buffer.from([HEADER, ...rows].join('\r\n'), encoding);
  await (await chooser).setFiles({ name: 'entries.csv', mimeType: 'text/csv', buffer });
}

/** The server's events, in the order of their names. */
async function saved(competition: Competition) {
  const { events }: Schemas['Schedule'] = await competition.api('GET', '/schedule');
  return events
    .map(({ id, name, level, levelGuessed, style, ageCategory, cardMode, dances }) => ({
      ...{ id, name, level, levelGuessed, style, ageCategory, cardMode },
      dances: dances.map((dance) => dance.name),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

test.beforeEach(({ page, competition }) => competition.signIn(page, 'admin'));

test('the template is one click, and can be undone until a couple enters', async ({
  page,
  competition,
}) => {
  const errors = watchConsole(page);
  const { template } = await competition.api('GET', '/catalogue');
  await page.goto('/admin/setup');
  await expect(button(page, 'Use the collegiate template')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Use the collegiate template').click();
  await expect(tiles(page)).toHaveCount(template.length);
  await button(page, 'Undo').hover();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(tiles(page)).toHaveCount(0);
  expect(await saved(competition)).toEqual([]);

  await button(page, 'Use the collegiate template').click();
  await button(page, 'Undo').hover();
  await competition.api('POST', '/entries/import', `${HEADER}\n${template[0].name},A,Quill,B,Reed`);
  await button(page, 'Undo').click();
  await expect(page.getByRole('alert')).toContainText('1 entry would be lost');
  await expect(tile(page, template[0].name)).toContainText('1 entry');

  await button(page, 'Add the collegiate template').click();
  await expect(page.getByText('Nothing was added')).toBeVisible();
  expect(await saved(competition)).toHaveLength(template.length);
  expect(errors).toEqual([]);
});

test('events are added for several levels at once, grouped as the host likes', async ({
  page,
  competition,
}) => {
  await page.goto('/admin/setup');
  await button(page, 'Add events').click();
  await choose(page, 'Style', 'Smooth');
  await choose(page, 'Levels', 'Silver');
  await button(page, '+ Own level').click();
  await page.keyboard.type('Intermediate\nbronze\n');
  await choose(page, 'Dances', 'Foxtrot', 'Waltz', 'Tango');
  await button(page, '+ Own dance').click();
  await page.keyboard.type('Peabody\n');
  await choose(page, 'Danced as', 'My own groups');
  for (const name of ['Tango', 'Peabody']) {
    await page.getByRole('radiogroup', { name }).getByLabel('Event 2').check();
  }
  await choose(page, 'Judges hand in', 'One card for all');
  await page.getByLabel('Age category').selectOption({ label: 'Senior II' });
  await expectAccessible(page);
  await button(page, 'Add 6 events').click();

  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Bronze',
    'Silver',
    'Intermediate',
  ]);
  const same = { style: 'Smooth', ageCategory: 'Senior2', cardMode: 'allDances' };
  expect(await saved(competition)).toMatchObject(
    ['Bronze', 'Intermediate', 'Silver'].flatMap((level) => [
      { ...same, level, dances: ['Tango', 'Peabody'] },
      { ...same, level, dances: ['Waltz', 'Foxtrot'] },
    ]),
  );

  await button(page, 'Show every level').click();
  await expect(page).toHaveURL(/levels=all/);
  await button(page, 'Add to Open Nightclub').click();
  await choose(page, 'Dances', 'Salsa', 'Bachata');
  await button(page, 'Add 2 events').click();
  await expect(page.getByRole('group', { name: 'Open Nightclub' })).toContainText(/Salsa.*Bachata/);
});

test('an edit is undone; a split, a merge and a deletion cannot be, so they ask first', async ({
  page,
  competition,
}) => {
  const events = [
    { name: 'Gold Latin (C/R/J)', cardMode: 'allDances', ageCategory: 'Adult' },
    { name: 'Gold Latin Samba' },
    { name: 'Gold Smooth Waltz' },
    { name: 'Rookie Smooth Waltz' },
    { name: 'Same-Sex Gold Smooth Waltz' },
  ];
  for (const event of events) await competition.api('POST', '/events', event);
  const before = await saved(competition);
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/setup');

  await tile(page, 'Gold Latin (C/R/J)').click();
  await page.getByLabel('Name').fill('gold latin samba');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Name')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await page.getByLabel('Name').fill('<b>Showcase</b>');
  await choose(page, 'Level', 'Open');
  await choose(page, 'Dances', 'Cha Cha', 'Cha Cha');
  await choose(page, 'Judges hand in', 'One card per dance');
  await page.getByLabel('Age category').selectOption({ label: 'Any age' });
  await button(page, 'Save').click();
  await expect(page.getByRole('group', { name: 'Open Latin' })).toContainText('<b>Showcase</b>');
  expect((await saved(competition))[0]).toMatchObject({
    ...{ level: 'Open', ageCategory: null, cardMode: 'perDance' },
    dances: ['Rumba', 'Jive', 'ChaCha'],
  });
  await button(page, 'Undo').click();
  await expect.poll(() => saved(competition)).toEqual(before);

  await tile(page, 'Gold Latin (C/R/J)').click();
  await button(page, 'Split').click();
  await page.getByRole('radiogroup', { name: 'Jive' }).getByLabel('Event 1').check();
  await expectAccessible(page);
  await button(page, 'Split').click();
  await expect(page.getByRole('group', { name: 'Gold Latin' })).toContainText('Cha Cha, Jive');
  await expect(tiles(page)).toHaveCount(6);

  await select(page, 'all Gold');
  await expect(button(page, 'Merge')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Clear').click();
  await select(page, 'Gold Smooth Waltz', 'Same-Sex Gold Smooth Waltz');
  await button(page, 'Merge').click();
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(tiles(page)).toHaveCount(5);

  await select(page, 'every event');
  await button(page, 'Delete').click();
  await expect(dialog).toContainText('can’t be undone');
  await button(page, 'Delete 5 events').click();
  await expect(page.getByText('Deleted 5 events.')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveCount(0);
  expect(await saved(competition)).toEqual([]);
});

test('it says how many entries are at stake, even new ones', async ({ page, competition }) => {
  for (const dance of ['Waltz', 'Tango', 'Foxtrot']) {
    await competition.api('POST', '/events', { name: `Gold Smooth ${dance}` });
  }
  await page.goto('/admin/setup');
  await select(page, 'Gold Smooth Waltz', 'Gold Smooth Tango');
  const rows = ['Waltz,Ada,Quill,Bo,Reed', 'Tango,Ada,Quill,Di,Fenn', 'Foxtrot,Cy,Marsh,Eve,Lark'];
  const sheet = [HEADER, ...rows.map((row) => `Gold Smooth ${row}`)].join('\n');
  await competition.api('POST', '/entries/import', sheet);
  const dialog = page.getByRole('dialog');

  await button(page, 'Merge').click();
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Ada Quill');
  await expectAccessible(page);
  await button(page, 'Cancel').click();

  await page.getByLabel('Select Gold Smooth Tango').uncheck();
  await select(page, 'Gold Smooth Foxtrot');
  await button(page, 'Merge').click();
  await dialog.getByLabel('Name of the merged event').fill('Gold Medley');
  await page.keyboard.press('Enter');
  await expect(tile(page, 'Gold Medley')).toContainText('2 entries');
  // Its row has already said Gold.
  await expect(tile(page, 'Gold Medley')).toHaveAccessibleName(/^Edit Gold Medley: Medley/);
  await expect(button(page, 'Undo')).toHaveCount(0);

  await tile(page, 'Gold Medley').click();
  await button(page, 'Delete').click();
  await expect(dialog).toContainText('2 entries will be deleted too');
  await expectAccessible(page);
  expect(await saved(competition)).toHaveLength(2);
  await button(page, 'Delete with 2 entries').click();
  await expect(tiles(page)).toHaveText([/Gold Smooth Tango/]);
});

test('an event that has begun can be renamed, but not reshaped or deleted', async ({
  page,
  competition,
}) => {
  const { rounds } = await competition.addEvent('Gold Smooth Waltz', 3);
  await competition.dance(rounds[0].id, await competition.addJudges(1));
  await page.goto('/admin/setup');
  await tile(page, 'Gold Smooth Waltz').click();
  await expect(page.getByRole('dialog').getByRole('checkbox', { name: 'Tango' })).toBeDisabled();
  await expect(button(page, 'Delete')).toHaveCount(0);
  await page.getByLabel('Name').fill('Founders Cup');
  await page.keyboard.press('Enter');

  await select(page, 'Founders Cup');
  await button(page, 'Delete').click();
  await button(page, 'Delete with 3 entries').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('has begun');
});

test('a sheet’s problems are listed by row, and its guessed level is put right', async ({
  page,
  competition,
}) => {
  await page.goto('/admin/setup');
  await button(page, 'Upload entries').click();
  await upload(page, [',Ada,Quill,Bo,Reed', 'Rookie Latin Jive,Cy,Marsh,,', 'Gold Latin Jive,,,,']);
  const rows = page.getByRole('list', { name: 'Rows of the sheet' }).getByRole('listitem');
  await expect(rows.filter({ hasText: 'Problem' })).toHaveText([/^Row 2 .*no event/, /^Row 4 /]);
  await expect(button(page, 'Save')).toBeDisabled();
  await expectAccessible(page);

  // As Excel saves it on Windows.
  await upload(
    page,
    ['Rookie Latin Jive,Léo,Quill,Zoë,Reed', 'Gold Latin Jive,Cy,Marsh,,'],
    'latin1',
  );
  await button(page, 'Save 2 changes').click();
  await expect(page.getByRole('dialog')).toContainText(
    '2 entries added, with 3 new dancers and 2 new events.',
  );
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('Rookie Latin Jive');
  expect(JSON.stringify(await competition.api('GET', '/couples'))).toContain('Zoë Reed');
  await button(page, 'Close').click();

  await expect(tile(page, 'Rookie Latin Jive')).toContainText(/Level guessed.*1 entry/);
  await expectAccessible(page);
  await button(page, 'Set its level').click();
  await choose(page, 'Level', 'Bronze');
  await button(page, 'Save').click();
  await expect(page.getByText('Set Rookie Latin Jive to Bronze.')).toBeVisible();
  await expect(page.getByText(/Level guessed|names no level/)).toHaveCount(0);
});

test('the grid and its forms fit a phone, in the dark', async ({ competition, device }) => {
  await competition.api('POST', '/events/template');
  const page = await device(PHONE, { colorScheme: 'dark' });
  await competition.signIn(page, 'admin');
  await page.goto('/admin/setup');
  await select(page, 'all Newcomer');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Add to Bronze Nightclub').click();
  await choose(page, 'Dances', 'West Coast Swing');
  await expectAccessible(page);
  await button(page, 'Add 1 event').click();
  await expect(tile(page, 'Bronze West Coast Swing')).toBeVisible();
});

test('every guessed level is set at once, and only a chosen level can be put back', async ({
  page,
  competition,
}) => {
  for (const name of ['Gold Latin Jive', 'Rookie Latin Jive', 'Rookie Smooth Waltz']) {
    await competition.api('POST', '/events', { name });
  }
  const levels = async () => (await saved(competition)).map(({ level }) => level);
  await page.goto('/admin/setup');
  await button(page, 'Set their level').click();
  await choose(page, 'Level', 'Open');
  await button(page, 'Save').click();
  await expect(page.getByText('Set 2 events to Open.')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveCount(0);
  expect(await levels()).toEqual(['Gold', 'Open', 'Open']);

  await select(page, 'every event');
  await button(page, 'Set level').click();
  await choose(page, 'Level', 'Silver');
  await button(page, 'Save').click();
  await button(page, 'Undo').hover();
  expect(await levels()).toEqual(['Silver', 'Silver', 'Silver']);
  await button(page, 'Undo').click();
  await expect.poll(levels).toEqual(['Gold', 'Open', 'Open']);
});
