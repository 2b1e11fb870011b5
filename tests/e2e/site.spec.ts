import { readFile } from 'node:fs/promises';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectWhole,
  watchConsole,
} from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { openRegistration } from './support/register';
import { fillProgramme, inDays, writePage } from './support/site';

test('the top bar leads to every page, and its button follows the results switch', async ({
  page,
  competition,
}) => {
  await fillProgramme(competition);
  await page.goto('/');
  const links = page.getByRole('navigation', { name: 'Site' }).getByRole('link');
  const pages = {
    'Competitor Info': 'Spectators come free',
    Details: 'Students',
    Rules: 'Under a year of dancing',
    Venue: 'Alder Hall, Northfield',
    Contact: 'chair@example.org',
    About: 'Teaches Standard.',
  };
  await expect(links).toHaveText([...Object.keys(pages), 'Register']);
  for (const [name, text] of Object.entries(pages)) {
    await links.filter({ hasText: name }).click();
    await expect(page.getByRole('main')).toContainText(text);
    await expect(links.and(page.locator('[aria-current]'))).toHaveText(name);
  }
  await expect(page).toHaveTitle(`About · ${competition.name}`);
  await expect(page.getByRole('region', { name: 'Organisers' })).toContainText('Noor Haddad Chair');

  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  await expect(links).toHaveText([...Object.keys(pages), 'See Results']);
  await links.last().click();
  await expect(page).toHaveURL('/results');
});

test('the footer has the competition’s links and the credit', async ({ page, competition }) => {
  await fillProgramme(competition);
  await page.goto('/');
  const links = page.getByRole('contentinfo').getByRole('link');
  await expect(links).toHaveText(['Website', 'Facebook', 'Instagram', 'Floorcraft']);
  await expect(links.nth(2)).toHaveAttribute('href', 'https://www.instagram.com/larkspur.dance');

  await page.route('**/api/v1/site', (route) =>
    route.fulfill({
      json: {
        platformUrl: '/',
        competition: competition.slug,
        communityUrl: 'https://example.org/chat',
      },
    }),
  );
  await page.reload();
  await expect(links.last()).toHaveText('Community chat');
  await expect(links.last()).toHaveAttribute('href', 'https://example.org/chat');
});

test('months ahead, the front page gives the place, the deadlines and a calendar file', async ({
  page,
  competition,
}) => {
  await fillProgramme(competition);
  await page.goto('/');
  await expect(page.getByRole('main')).toContainText(
    /Dancing begins in 6[01] days.*Alder Hall.*Two days/s,
  );
  await expect(page.getByRole('list', { name: 'Deadlines' }).getByRole('listitem')).toHaveText([
    /^Early registration ended/,
    /^Regular registration ends .* 11:59\sPM · in 2[01] days$/,
    /^Late registration ends .* 5:00\sPM$/,
  ]);
  await expect(page.getByText('Times are in Eastern Time.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'On the floor' })).toHaveCount(0);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Add to calendar' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    `SUMMARY:${competition.name}`,
  );
});

test('on the day, a dancer’s number is asked for on the first screen', async ({
  competition,
  device,
}) => {
  await fillProgramme(competition);
  await competition.addEvent('Gold Nightclub Salsa', 12);
  await competition.api('PATCH', '/competition', { startDate: inDays(-1), endDate: inDays(1) });
  const phone = await device(PHONE);
  await phone.goto('/');
  await expect(phone.getByLabel('Your number or name')).toBeInViewport({ ratio: 1 });
});

test('on the day, a long event name wraps between its dances', async ({ competition, device }) => {
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const judges = await competition.addJudges(1);
  const name = 'Pre-Championship Standard Waltz/Tango/Foxtrot/Quickstep';
  const dances = ['Quickstep', 'Foxtrot', 'Tango'];
  const [semi, final] = (await competition.addEvent(name, 8, { rounds: 2 })).rounds;
  const phone = await device(PHONE);
  await phone.goto('/schools/Northfield');
  await expect(phone.getByRole('region', { name: 'To dance' })).toBeVisible();
  await expectWhole(phone, dances);

  await competition.dance(semi.id, judges);
  await phone.goto('/');
  await expect(phone.getByText('Times are estimates')).toBeVisible();
  await expectWhole(phone, dances);

  await competition.dance(final.id, judges);
  await competition.release(final.id);
  const { couples } = await competition.api('GET', '/couples');
  await phone.goto(`/competitors/${couples.find(({ number }) => number === 101).lead.id}`);
  await expect(phone.getByRole('article', { name })).toContainText('1st');
  await expectWhole(phone, dances);
});

test('/register follows the phase, and offers the form only while it is open', async ({
  page,
  competition,
}) => {
  await fillProgramme(competition);
  await page.goto('/register');
  const main = page.getByRole('main');
  await expect(main).toContainText(
    /Registration is open.*Regular prices end .* 11:59\sPM.*Times are in Eastern Time/s,
  );
  const { events } = await competition.api('GET', '/schedule');
  await expect(main.getByRole('checkbox')).toHaveCount(events.length);

  await competition.api('PATCH', '/competition', {
    dateRegistrationOpen: `${inDays(-3)}T12:00:00`,
  });
  await expect(main).toContainText(/Late registration is open.*Entries close .* 5:00\sPM/);
  await competition.api('PATCH', '/competition', { registrationStatus: 'CLOSED' });
  await expect(main).toContainText('Registration is closed');
  await expect(main.getByRole('checkbox')).toHaveCount(0);
});

test('an empty page says so, and fills without a reload', async ({ page, competition }) => {
  for (const [path, text] of [
    ['/details', 'The events haven’t been announced'],
    ['/venue', 'The venue hasn’t been announced'],
    ['/contact', 'No contact details'],
    ['/about', 'officials haven’t been announced'],
    ['/rules', 'No rules have been published'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(text);
  }
  await writePage(competition, 'rules', '### Dress\n\n###### Shoes\n\n# Conduct');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Dress', 'Conduct']);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText('Shoes');
});

test('nothing invites a visitor to register or to ask until they can', async ({
  page,
  competition,
}) => {
  const main = page.getByRole('main');
  const link = (name: string) => main.getByRole('link', { name, exact: true });
  await page.goto('/rules');
  await expect(main).toContainText('No rules have been published');
  await expect(link('ask the organisers')).toHaveCount(0);
  await competition.api('PATCH', '/competition', { contactEmail: 'chair@example.org' });
  await expect(link('ask the organisers')).toBeVisible();

  for (const path of ['/register', '/', '/details']) {
    await page.goto(path);
    await expect(main).toContainText('Registration opens when the events are announced');
    await expect(main).not.toContainText(/Registration is open|Prices/);
    await expect(link('Register')).toHaveCount(0);
  }
  await openRegistration(competition);
  await expect(link('Register')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Prices' })).toContainText(
    /Student\$30.00\$40.00\$55.00.*Entry 3 \$10.00Each entry after that Free/,
  );

  await competition.api('PATCH', '/competition', { startDate: inDays(-9), endDate: inDays(-8) });
  await page.goto('/');
  const contents = page.getByRole('navigation', { name: 'Contents' });
  await expect(contents).toContainText('Rounds');
  await expect(contents).not.toContainText('TBA list');
});

test('a page that failed to load can be tried again', async ({ page, competition }) => {
  await writePage(competition, 'rules', 'No lifts.');
  await page.route('**/api/v1/programme*', (route) => route.abort());
  await page.goto('/rules');
  await expect(page.getByRole('alert')).toContainText('can’t be reached', { timeout: 10_000 });
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('No lifts.')).toBeVisible();
});

test('a judge types their code, in any case, and reaches their own page', async ({
  competition,
  device,
}) => {
  const [judge] = await competition.addJudges(1);
  const phone = await device(PHONE);
  await phone.goto('/');
  await phone.getByRole('link', { name: 'type your code' }).tap();
  const code = phone.getByLabel('Your code');
  async function type(text: string) {
    await code.fill(text);
    await code.press('Enter');
  }
  await type('ABC');
  await expect(code).toHaveAccessibleDescription('A code has 7 characters, and this has 3.');
  await type(judge.code === 'AAAAAAA' ? 'BBBBBBB' : 'AAAAAAA');
  await expect(code).toHaveAttribute('aria-invalid', 'true');
  await type(` ${judge.code!.toLowerCase()} `);
  await expect(phone).toHaveURL(judge.link!);
  await expect(phone.getByText('Judge 1').first()).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the programme passes axe and fits 360 px, ${colorScheme}`, async ({
    competition,
    device,
  }) => {
    test.slow();
    await fillProgramme(competition);
    const primaryColor = colorScheme === 'light' ? '#ffe600' : '#000066';
    await competition.api('PATCH', '/competition', { primaryColor });
    const phone = await device(PHONE, { colorScheme });
    const errors = watchConsole(phone);
    for (const [path, text] of [
      ['/', /Registration is open.*Spectators/s],
      ['/details', /Registration is open.*Newcomer/s],
      ['/rules', /Eligibility/],
      ['/venue', /Parking/],
      ['/contact', /Noor Haddad/],
      ['/about', /Inès Moreau/],
      ['/register', /About you.*Events.*Newcomer/s],
      ['/judges', /Your code/],
    ] as const) {
      await phone.goto(path);
      await expect(phone.getByRole('main')).toContainText(text);
      await expectAccessible(phone);
      await expectNoSidewaysScroll(phone);
    }
    expect(errors).toEqual([]);

    const laptop = await device(LAPTOP, { colorScheme });
    await laptop.goto('/about');
    await expect(laptop.getByRole('main')).toContainText('Inès Moreau');
    await expectAccessible(laptop);
  });
}
