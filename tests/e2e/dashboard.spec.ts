import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { chargeFlatFee } from './support/roster';
import { Settings } from './support/settings';
import { inDays } from './support/site';

const SHEET = `Event,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School
Bronze Latin Jive,Ana,Reyes,RPI,Bo,Lind,RPI
Bronze Latin Jive,Cy,Marsh,Cornell,Di,Noor,Cornell
Gold Smooth Tango,Ana,Reyes,RPI,Bo,Lind,RPI`;

test('the checklist leads from an empty competition to an open one', async ({
  page,
  server,
  device,
}) => {
  const competition = await Competition.unopened(server);
  const errors = watchConsole(page);
  const settings = new Settings(page);
  const next = (name: string) => page.getByRole('main').getByRole('link', { name });
  await competition.signIn(page, 'admin');
  await page.goto(`${competition.origin}/admin`);
  await expect(page.getByText('0 of 8 done')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No entries yet' })).toBeVisible();
  await expectAccessible(page);

  await next('Say when and where').click();
  await settings.field('First day').fill(inDays(60));
  await settings.field('Location').fill('Alder Hall');
  await page.getByLabel('These are right').check();
  await settings.save();
  await next('Next: Choose what is danced').click();
  await expect(page).toHaveURL(/\/admin\/setup$/);

  await competition.api('POST', '/events/template');
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await next('Set your fees').click();
  await expect(page).toHaveURL(/\/admin\/fees$/);
  await chargeFlatFee(competition, 3000);
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await next('Set registration deadlines').click();
  await settings.button('Suggest dates').click();
  await settings.save();
  await expect(page.getByRole('region', { name: 'Right now' })).toContainText('not open yet');

  await next('Next: Write a welcome').click();
  await settings.button('Start from an outline').click();
  await settings.save('Publish');
  await expect(page.getByRole('banner')).toContainText('5 of 8 done');
  await next('Next: Add your judges').click();
  await expect(page).toHaveURL(/\/admin\/officials$/);
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await next('Invite your team').click();
  await expect(page).toHaveURL(/\/admin\/staff$/);

  await competition.addJudges(3);
  await competition.addStaff('scrutineer');
  await page.getByRole('link', { name: 'Dashboard' }).click();
  const visitor = await device(PHONE);
  await visitor.goto(`${competition.origin}/register`);
  await expect(visitor.getByText('The organizers are still setting things up.')).toBeVisible();

  await next('Open the competition').click();
  await page.getByRole('radio', { name: 'At a set time' }).check();
  await page.getByLabel('Opens at').fill(`${inDays(3)}T09:00`);
  await expectAccessible(page);
  await settings.button('Set the time').click();
  await expect(visitor.getByText(/It opens on .* at 9:00.AM, Eastern Time/)).toBeVisible();
  await settings.button('Change when it opens').click();
  await page.getByRole('radio', { name: 'Now', exact: true }).check();
  await settings.button('Open now').click();
  await expect(visitor.getByText('Early registration is open')).toBeVisible();

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('region', { name: 'Your site' })).toContainText('is open');
  await expect(page.getByRole('heading', { name: 'Set up your competition' })).toBeHidden();
  await page.getByRole('link', { name: 'Visit' }).click();
  await expect(page.getByRole('heading', { name: 'Before you come' })).toBeVisible();
  expect(errors).toEqual([]);
});

test('a laptop shows the next step and the way out without scrolling', async ({
  competition,
  device,
}) => {
  const page = await device(LAPTOP);
  await competition.signIn(page, 'admin');
  await page.goto('/admin/fees');
  for (const words of ['Next: Say when and where', 'Sign out']) {
    await expect(page.getByRole('banner').getByText(words)).toBeInViewport({ ratio: 1 });
  }
});

test('a final that waits leads to the results', async ({ page, competition }) => {
  const [final] = (await competition.addEvent('Gold Latin Samba', 3)).rounds;
  await competition.dance(final.id, await competition.addJudges(3));
  await competition.signIn(page, 'admin');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Release results' }).click();
  await expect(page).toHaveURL('/admin/results');
  await expect(page.getByRole('main')).toContainText('Gold Latin Samba');
});

test('once dancing has begun, the day takes the checklist’s place', async ({
  page,
  competition,
}) => {
  const judges = await competition.addJudges(3);
  const [first] = (await competition.addEvent('Gold Latin Samba', 3)).rounds;
  const [last] = (await competition.addEvent('Gold Latin Jive', 3)).rounds;
  await competition.signIn(page, 'admin');
  await page.goto('/admin');
  const main = page.getByRole('main');
  await expect(main).toContainText('Set up your competition');

  await competition.dance(first.id, judges);
  await expect(main).toContainText('1 of 2 rounds posted');
  await expect(main).not.toContainText('Set up your competition');
  await expectAccessible(page);
  await competition.dance(last.id, judges);
  await page.getByRole('link', { name: 'Archive the competition' }).click();
  await expect(page).toHaveURL(/tab=archive/);
  await expect(page.getByText(/^Set-up: /)).toBeHidden();
});

test('entries are counted, and numbers and rounds take one click each', async ({
  page,
  competition,
}) => {
  await competition.api('POST', '/entries/import', SHEET);
  await competition.signIn(page, 'admin');
  await page.goto('/admin');

  const bars = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  await expect(page.getByRole('definition')).toHaveText(['4', '3', '2', '2']);
  await expect(bars('by level')).toHaveText(['Bronze 2', 'Gold 1']);
  await expect(bars('by style')).toHaveText(['Latin 2', 'Smooth 1']);
  await expect(bars('by school')).toHaveText([/^Rensselaer.* 2$/, /^Cornell.* 1$/]);
  await expect(page.getByRole('img', { name: 'Running total: 3 entries' })).toBeVisible();
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('cell')).toHaveText(['3', '3']);
  await expectAccessible(page);

  const attention = page.getByRole('region', { name: 'Needs attention' });
  await attention.getByRole('button', { name: 'Assign numbers' }).click();
  await expect(attention.getByRole('status')).toHaveText('Gave numbers to 2 leads.');
  await attention.getByRole('button', { name: 'Generate rounds' }).click();
  await expect(attention.getByRole('status')).toHaveText('Made rounds for 2 events.');
  await expect(attention.getByRole('button')).toHaveCount(0);
  const { rounds } = await competition.api('GET', '/schedule');
  const numbers = rounds.flatMap(({ heats }) => heats.flat());
  expect(numbers).toHaveLength(3);
  expect(new Set(numbers)).toEqual(new Set([101, 102]));

  await attention.getByRole('link', { name: 'Add judges' }).click();
  await expect(page).toHaveURL('/admin/officials');
});

test('each role is offered its own screens', async ({ competition, device }) => {
  const all = [
    'Dashboard',
    'Events',
    'Officials',
    'Schedule',
    'Rehearsal',
    'Competitors',
    'Fees',
    'Invoices',
    'Front desk',
    'Scrutineer',
    'Chairman',
    'Deck captain',
    'MC',
    'Jumbotron',
    'Results',
    'Print',
    'Staff',
    'Settings',
    'Mail',
    'Audit log',
  ];
  for (const [role, heading, screens] of [
    ['admin', 'Dashboard', all],
    [
      'chairman',
      'Chairman',
      ['Schedule', 'Scrutineer', 'Chairman', 'Deck captain', 'Jumbotron', 'Results', 'Print'],
    ],
    ['deckCaptain', 'Deck captain', ['Deck captain', 'Jumbotron']],
    ['mc', 'MC', ['MC', 'Jumbotron']],
  ] as const) {
    const page = await device(PHONE);
    await competition.signIn(page, role);
    await page.goto('/admin');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await page.getByRole('button', { name: 'Menu' }).click();
    await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
    const links = page.getByRole('navigation', { name: 'Staff screens' }).getByRole('link');
    await expect(links).toHaveText([...screens]);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});

test('the scrutineer keeps the whole width, with the screens in a menu', async ({
  page,
  competition,
}) => {
  await competition.signIn(page, 'admin');
  await page.goto('/admin');
  const screens = page.getByRole('navigation', { name: 'Staff screens' });
  const menu = page.getByRole('button', { name: 'Menu' });
  await screens.getByRole('link', { name: 'Scrutineer' }).click();
  await expect(screens).toBeHidden();
  const main = await page.getByRole('main').boundingBox();
  expect(main).toMatchObject({ x: 0, width: page.viewportSize()!.width });
  expect(main!.y).toBeLessThan(50);

  await menu.press('Enter');
  await page.keyboard.press('Tab');
  await expect(screens.getByRole('link', { name: 'Dashboard' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(screens).toBeHidden();
  await expect(menu).toBeFocused();
});

test('an archived competition says so, and offers no changes', async ({
  page,
  competition,
  server,
}) => {
  await competition.signIn(page, 'admin');
  await page.goto(`${server.origin}/healthz`);
  await page.evaluate(
    async ({ operator, slug }) => {
      const headers = { 'Content-Type': 'application/json' };
      const send = (method, path, body) =>
        fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      await send('POST', '/session', operator);
      await send('PUT', `/operator/competitions/${slug}/state`, { state: 'archived' });
    },
    { operator: await server.addOperator(), slug: competition.slug },
  );

  const settings = await Settings.open(page, 'details');
  await expect(page.getByText('This competition is archived.')).toBeVisible();
  await expect(settings.field('Competition name')).toBeDisabled();
  await expect(settings.button('Save')).toBeHidden();
  await settings.tab('Schools').click();
  await expect(settings.button('Add a school')).toBeDisabled();
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByText('Registration is closed')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Set up your competition' })).toBeHidden();
  await expectAccessible(page);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the dashboard and settings suit a phone, in ${colorScheme}`, async ({
    competition,
    device,
  }) => {
    const long = 'Donaudampfschifffahrtsgesellschaftsball'.repeat(2);
    await competition.api('POST', '/entries/import', SHEET.replaceAll('Cornell', long));
    await competition.api('PATCH', '/competition', { fullName: long, primaryColor: '#ffd700' });
    await competition.api('PUT', '/organizers', { organizers: [{ name: long, role: 'Chair' }] });
    const page = await device(PHONE, { colorScheme });
    await competition.signIn(page, 'admin');
    for (const [path, text] of [
      ['', 'Entries by school'],
      ['/settings?tab=details', 'Contact and links'],
      ['/settings?tab=registration', 'Registration is open'],
      ['/settings?tab=eligibility', 'Across styles'],
      ['/settings?tab=pages', 'Nothing here yet'],
      ['/settings?tab=organizers', 'Who is behind it'],
      ['/settings?tab=schools', 'With dancers'],
      ['/settings?tab=floor', 'Couples per heat'],
    ]) {
      await page.goto(`/admin${path}`);
      await expect(page.getByText(text)).toBeVisible();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
}
