import { expectAccessible } from './support/checks';
import { expect, test } from './support/fixtures';
import { Settings } from './support/settings';
import { writePage } from './support/site';

// Far from the competition's zone, so that a time converted by mistake would show.
test.use({ timezoneId: 'Asia/Tokyo' });
test.beforeEach(({ page, competition }) => competition.signIn(page, 'admin'));

test('details send only what changed, and the color previews before it is saved', async ({
  page,
  competition,
}) => {
  await competition.api('PATCH', '/competition', { description: 'Soon to go' });
  const settings = await Settings.open(page, 'details');
  await settings.field('Description').clear();
  await settings.field('Location').fill('Alder Hall');
  await settings.button('Use this device’s: Tokyo').click();
  await settings.field('Currency').selectOption({ label: 'Japanese Yen (JPY)' });
  await settings.field('Instagram').fill('@larkspur');
  await settings.field('Facebook').fill('second thoughts');
  await settings.field('Facebook').clear();
  await settings.field('Color code').fill('1F5C3A');

  const green = 'rgb(31, 92, 58)';
  const brand = page.getByRole('banner').getByText(competition.name);
  const preview = page.getByRole('img', { name: 'in this color' }).getByText(competition.name);
  await expect(preview.first()).toHaveCSS('color', green);
  await expect(brand).not.toHaveCSS('color', green);
  await expectAccessible(page);

  const changes = {
    description: null,
    location: 'Alder Hall',
    timeZone: 'Asia/Tokyo',
    currency: 'JPY',
    primaryColor: '#1f5c3a',
    socials: { instagram: '@larkspur' },
  };
  expect(await settings.save()).toEqual(changes);
  expect(await competition.api('GET', '/competition')).toMatchObject(changes);
  await expect(brand).toHaveCSS('color', green);
});

test('unsaved text outlives a live update, another tab, a reload and a discard', async ({
  page,
  competition,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  const settings = await Settings.open(page, 'details');
  await settings.field('Location').fill('Alder Hall');
  await competition.api('PATCH', '/competition', { fullName: 'Renamed', location: 'Elsewhere' });
  await expect(settings.field('Competition name')).toHaveValue('Renamed');
  await expect(settings.field('Location')).toHaveValue('Alder Hall');

  await settings.tab('Pages').click();
  await settings.field('Text of the Home page').fill('Half a thought');
  await page.reload();
  await expect(settings.field('Text of the Home page')).toHaveValue('Half a thought');
  await settings.tab('Details (unsaved)').click();
  await settings.button('Discard').click();
  await expect(settings.field('Location')).toHaveValue('Elsewhere');
  await settings.button('Undo').click();
  await expect(settings.field('Location')).toHaveAccessibleDescription(
    /changed this to “Elsewhere”/,
  );
  await expect(settings.button('Save')).toBeDisabled();
  expect(await settings.save('Save mine over it')).toEqual({ location: 'Alder Hall' });
  await expect(settings.tab('Details')).toHaveText('Details');
});

test('what is typed during a slow save stays unsaved, and a failed save loses nothing', async ({
  page,
}) => {
  const settings = await Settings.open(page, 'details');
  await settings.field('Location').fill('Alder');
  await page.route('**/api/v1/competition', (route) => route.abort(), { times: 1 });
  await settings.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('may not have been saved');

  const typeFirst = async (route) => {
    await settings.field('Location').fill('Alder Hall');
    await route.continue();
  };
  await page.route('**/api/v1/competition', typeFirst, { times: 1 });
  const answer = page.waitForResponse('**/api/v1/competition');
  await settings.button('Save').click();
  expect(await (await answer).json()).toMatchObject({ location: 'Alder' });
  expect(await settings.save()).toEqual({ location: 'Alder Hall' });
});

test('a refusal is shown at its field', async ({ page }) => {
  const settings = await Settings.open(page, 'details');
  await settings.field('Website').fill('not an address');
  await settings.field('Location').fill('Alder Hall');
  await settings.button('Save').click();
  await expect(settings.field('Website')).toBeFocused();
  await expect(settings.field('Website')).toHaveAccessibleDescription(/not a web address/);
  await expect(settings.field('Location')).toHaveValue('Alder Hall');
  await expectAccessible(page);
});

test('deadlines are in the competition’s zone, and the status overrides them', async ({
  page,
  competition,
}) => {
  await competition.api('PATCH', '/competition', { timeZone: 'America/Chicago' });
  const settings = await Settings.open(page, 'registration');
  const now = page.getByRole('region', { name: 'Right now' });
  const [early, closes] = ['Early period ends', 'Registration closes'].map((label) =>
    settings.field(label),
  );
  await expect(page.getByText('Central Time (Chicago)')).toBeVisible();
  await expect(now).toContainText('Registration is open');

  await closes.fill('2020-02-01');
  await settings.field('Registration closes: time').fill('18:30');
  await expect(closes).toHaveAccessibleDescription(/Saturday, February 1, 2020 at 6:30\sPM/);
  await early.fill('2020-03-01');
  await settings.button('Save').click();
  await expect(page.locator('[aria-invalid]')).toBeFocused();
  await expectAccessible(page);

  await early.clear();
  expect(await settings.save()).toEqual({ dateRegistrationClosed: '2020-02-01T18:30:00' });
  await expect(now).toContainText('Registration is closed');

  await page.getByRole('radio', { name: 'Keep it open' }).check();
  expect(await settings.save()).toEqual({ registrationStatus: 'OPEN' });
  await expect(now).toContainText('Registration is open');
  await page.getByRole('radio', { name: 'Follow the deadlines' }).check();
  expect(await settings.save()).toEqual({ registrationStatus: null });
  await expect(now).toContainText('It closed on Saturday');
});

test('the waiver is saved with the deadlines, and an own level is ranked', async ({
  page,
  competition,
}) => {
  await competition.addEvent('Intermediate Latin Jive', 1);
  const settings = await Settings.open(page, 'registration');
  await settings.field('Waiver text').fill('I dance at my <own> risk.');
  await page.getByRole('radio', { name: 'Keep it early' }).check();
  await settings.tab('Eligibility').click();
  await settings.field('Intermediate counts as').selectOption('Gold');
  await settings.field('Most entries').fill('8');
  await settings.save();
  await expect(settings.field('Most entries')).toHaveValue('8');
  await settings.tab('Registration (unsaved)').click();
  await settings.save();

  expect(await competition.api('GET', '/terms')).toMatchObject({
    waiver: 'I dance at my <own> risk.',
    eligibility: { maxEntries: 8, ranks: [{ level: 'Intermediate', countsAs: 'Gold' }] },
  });
  expect((await competition.api('GET', '/competition')).registrationStatus).toBe('EARLY');
});

test('a page is previewed as typed, and published', async ({ page }) => {
  const settings = await Settings.open(page, 'pages&page=rules');
  const editor = settings.field('Text of the Rules page');
  const preview = page.getByRole('region', { name: 'Preview' });
  await settings.button('Start from an outline').click();
  await expect(preview.getByRole('heading', { name: 'Costume' })).toBeVisible();
  await expect(page.getByText('4 prompts in [square brackets]')).toBeVisible();
  await expectAccessible(page);

  await editor.fill('No <b>glitter</b> ');
  await settings.button('Bold').click();
  await page.keyboard.type('ever');
  await expect(preview.getByRole('paragraph')).toHaveText('No <b>glitter</b> ever');
  await expect(preview.getByRole('strong')).toHaveText('ever');
  await settings.save('Publish');
  await editor.fill('No glitter, on reflection');
  await settings.save('Publish');
  await page.goto('/rules');
  await expect(page.getByText('No glitter, on reflection')).toBeVisible();
});

for (const live of [true, false]) {
  test(`a stale page loses neither text, with the stream ${live ? 'up' : 'down'}`, async ({
    page,
    competition,
  }) => {
    if (!live) await page.route('**/api/v1/live*', (route) => route.abort());
    const published = async () => (await competition.api('GET', '/programme')).pages[0].markdown;
    const settings = await Settings.open(page, 'pages');
    await settings.field('Text of the Home page').fill('Mine');
    await writePage(competition, 'home', 'Theirs');
    if (!live) await settings.button('Publish').click();

    await expect(settings.field('Their version')).toHaveValue('Theirs');
    await expect(settings.field('Text of the Home page')).toHaveValue('Mine');
    await expect(settings.button('Publish')).toBeDisabled();
    expect(await published()).toBe('Theirs');
    await expectAccessible(page);

    await settings.button('Put both in the editor').click();
    await settings.save('Publish');
    expect(await published()).toBe('Theirs\n\nMine');
  });
}

test('organizers are listed in order, without the blank rows', async ({ page, competition }) => {
  const settings = await Settings.open(page, 'organizers');
  for (const name of ['Ada Vale', '', 'Bo Lind', 'Cy Marsh']) {
    await settings.button('Add an organizer').click();
    await page.keyboard.type(name);
  }
  await settings.field('Role of organizer 4').fill('Chair');
  await settings.button('Remove Bo Lind').click();
  await settings.button('Move up Cy Marsh').click();
  await settings.button('Move up Cy Marsh').click();
  await competition.api('PUT', '/organizers', { organizers: [{ name: 'Di Noor', role: '' }] });
  await expect(page.getByText('changed this list to: Di Noor')).toBeVisible();
  await expectAccessible(page);

  await settings.save('Save mine over it');
  expect((await competition.api('GET', '/programme')).organizers).toEqual([
    { name: 'Cy Marsh', role: 'Chair' },
    { name: 'Ada Vale', role: '' },
  ]);
});

test('schools are found, added, renamed, deleted with undo, and merged', async ({
  page,
  competition,
}) => {
  await competition.addEvent('Bronze Standard Waltz', 2);
  const settings = await Settings.open(page, 'schools');
  const rows = page.getByRole('main').getByRole('listitem');
  const search = settings.field('Search schools');
  await search.fill('rpi');
  await expect(rows).toHaveText([/^Rensselaer/]);

  await search.fill('École Nord');
  await settings.button('Add a school').click();
  await settings.field('Also known as').fill('RPI');
  await settings.button('Add').click();
  await expect(settings.field('Also known as')).toHaveAccessibleDescription(/Rensselaer/);
  await expectAccessible(page);
  await settings.field('Also known as').fill('ENord\n\n Nord Dance \n');
  await settings.button('Add').click();
  await expect(page.getByText('Added École Nord.')).toBeVisible();

  await search.fill('ecole');
  await settings.button('Edit École Nord').click();
  await settings.field('Name').fill('École du Nord');
  await settings.button('Save').click();
  await expect(page.getByText('Saved École du Nord.')).toBeVisible();
  const schools = await competition.api('GET', '/schools');
  await settings.button('Delete École du Nord').click();
  await expect(rows).toHaveCount(0);
  await settings.button('Undo').click();
  await expect(rows).toHaveText([/^École du Nord ENord · Nord Dance/]);
  expect(await competition.api('GET', '/schools')).toEqual(schools);

  await search.fill('northfield');
  await expect(rows).toHaveText([/^Northfield.*4 dancers/]);
  await expect(settings.button('Delete Northfield')).toBeHidden();
  await settings.button('Merge Northfield').click();
  await settings.field('It is the same school as').selectOption({ label: 'École du Nord' });
  await settings.button('Merge').click();
  await expect(rows).toHaveText([/^École du Nord.*Northfield.*4 dancers/]);
});

test('the floor’s settings are saved', async ({ page, competition }) => {
  const settings = await Settings.open(page, 'floor');
  for (const name of ['Shown', 'Release on posting', 'Fractions']) {
    await page.getByRole('radio', { name }).check();
  }
  await settings.field('Couples per heat').fill('14');
  await expectAccessible(page);
  await settings.save();
  expect(await competition.api('GET', '/competition')).toMatchObject({
    resultsPageShown: true,
    settings: { releaseOnPosting: true, roundNaming: 'fractions', couplesPerHeat: 14 },
  });
});
