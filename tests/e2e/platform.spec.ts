import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { Competition } from './support/competition';
import { expect, PHONE, test } from './support/fixtures';
import { button, join, OperatorConsole, signInAs, unique } from './support/operator';
import type { Server } from './support/server';
import { inDays, writePage } from './support/site';

test('the directory shelves competitions by date, and keeps its search in the URL', async ({
  page,
  server,
  device,
}) => {
  const tag = unique();
  const dates = { 'Live now': [-1, 1], Upcoming: [30, 31], Past: [-30, -29] } as const;
  for (const [shelf, [start, end]] of Object.entries(dates)) {
    const competition = await Competition.create(server);
    await competition.api('PATCH', '/competition', {
      fullName: `<b>Ball</b> ${start} ${tag}`,
      location: shelf === 'Past' ? 'Montréal' : 'Boston',
      startDate: inDays(start),
      endDate: inDays(end),
    });
  }
  const errors = watchConsole(page);
  await page.goto(server.origin);
  await page.getByRole('searchbox').pressSequentially(tag);
  for (const [name, [start]] of Object.entries(dates)) {
    await expect(page.getByRole('region', { name }).getByRole('link')).toHaveText([
      new RegExp(`<b>Ball</b> ${start} `),
    ]);
  }
  await expectAccessible(page);

  const phone = await device(PHONE, { colorScheme: 'dark' });
  await phone.goto(page.url());
  await expect(phone.getByRole('link', { name: tag })).toHaveCount(3);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);

  await page.getByRole('searchbox').fill(`${tag} nowhere`);
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  await page.getByRole('searchbox').fill(`MONTREAL ${tag}`);
  await page.getByRole('link', { name: tag }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`<b>Ball</b> -30 ${tag}`);
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue(`MONTREAL ${tag}`);
  expect(errors).toEqual([]);
});

test('long lists come a part at a time, and a search reaches all of them', async ({
  page,
  server,
}) => {
  const tag = unique();
  for (let n = 10; n < 36; n++) {
    await server.command(['competition', 'create', `${tag}-${n}`, '--name', `Ball ${tag}-${n}`]);
  }
  // Opens them all, which for each would take two more commands.
  await server.sql(
    `delete from openings using competitions where id = competition_id and slug like '${tag}-%'`,
  );
  await page.goto(`${server.origin}/?q=${tag}`);
  const links = page.getByRole('link', { name: tag });
  await expect(links).toHaveCount(9);
  await button(page, 'Show 17 more').click();
  await expect(links).toHaveCount(26);
  await expect(links.nth(9)).toBeFocused();

  const operator = await OperatorConsole.open(page, server);
  await operator.search(tag);
  await expect(page.getByText('1–25 of 26')).toBeVisible();
  await button(page, 'Older').click();
  await expect(operator.rows).toHaveText([new RegExp(`${tag}-10`)]);
  await page.reload();
  await expect(page.getByText('26–26 of 26')).toBeVisible();
  await operator.search(`${tag}-35`);
  await expect(operator.rows).toHaveText([new RegExp(`${tag}-35`)]);
});

async function fillRequest(page: Page, server: Server, name: string, email: string) {
  await page.goto(server.origin);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Host a competition' }).click();
  await page.getByLabel('Competition name').fill(name);
  await page.getByLabel('Your name').fill('Noor Haddad');
  await page.getByLabel('Your email').fill(email);
}

test('a request is approved or declined, and its sender hears which', async ({
  page,
  server,
  competition,
  device,
}) => {
  const tag = unique();
  const [wanted, unwanted] = [`yes-${tag}@example.org`, `no-${tag}@example.org`];
  const phone = await device(PHONE);
  await fillRequest(phone, server, `Tidewater ${tag}`, wanted);
  await phone.getByLabel('Message').fill('About <300> dancers.');
  const address = phone.getByLabel('Web address');
  await address.fill(competition.slug);
  await button(phone, 'Send request').click();
  await expect(address).toHaveAccessibleDescription(/Another competition has/);
  await expect(address).toBeFocused();
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await address.fill(tag);
  await button(phone, 'Send request').click();
  await expect(phone.getByRole('heading', { name: 'Your request is in' })).toBeVisible();
  await expectAccessible(phone);
  await fillRequest(phone, server, `Unwanted ${tag}`, unwanted);
  await button(phone, 'Send request').click();
  await expect(phone.getByText(unwanted)).toBeVisible();

  const operator = await OperatorConsole.open(page, server);
  const request = (email: string) =>
    page.getByRole('region', { name: 'Requests' }).getByRole('listitem').filter({ hasText: email });
  await expect(request(wanted)).toContainText('About <300> dancers.');
  await expectAccessible(page);
  await request(unwanted).getByRole('button', { name: 'Decline' }).click();
  await operator.dialog.getByLabel('Reason').fill('You have a site already.');
  await operator.dialog.getByRole('button', { name: 'Decline' }).click();
  await expect(request(unwanted)).toHaveCount(0);
  expect((await server.outbox.next(unwanted)).text).toContain('You have a site already.');

  await request(wanted).getByLabel('Web address').fill(`${tag}-27`);
  await request(wanted).getByRole('button', { name: 'Approve' }).click();
  const origin = await operator.done();
  expect(origin).toBe(`http://${tag}-27.localhost:${server.port}`);
  await expect(request(wanted)).toHaveCount(0);
  await join(
    phone,
    await server.outbox.invitation(wanted),
    'Noor Haddad',
    'quickstep tipple chassé',
  );
  await expect(phone).toHaveURL(`${origin}/admin`);
});

test('next year’s is a copy without people, at an address that follows its name', async ({
  page,
  server,
  competition,
}) => {
  const tag = unique();
  await competition.api('PATCH', '/competition', { fullName: `Zoë’s Ball ${tag} 2026` });
  await competition.addEvent('Bronze Standard Waltz', 3);
  await writePage(competition, 'rules', 'No lifts.');
  const operator = await OperatorConsole.open(page, server);
  await operator.search(tag);
  await expect(operator.rows).toContainText([/No owner yet6 dancers · 3 entries1 event · 1 round/]);

  await operator.manage(`Zoë’s Ball ${tag} 2026`, 'Copy');
  const address = operator.dialog.getByLabel('Web address');
  await expect(address).toHaveAccessibleDescription(
    `The site will be at zoes-ball-${tag}-2027.localhost:${server.port}`,
  );
  for (const [slug, fault] of [
    ['www', /reserved/],
    ['my_ball', /letters, digits and hyphens/],
    [competition.slug, /Another competition has/],
  ] as const) {
    await address.fill(slug);
    await button(page, 'Create').click();
    await expect(address).toHaveAccessibleDescription(fault);
  }
  await expectAccessible(page);
  await address.fill(`${tag.toUpperCase()} next`);
  await operator.dialog.getByLabel('Name').fill(`Next ${tag}`);
  await expect(address).toHaveValue(`${tag}-next`);
  await button(page, 'Create').click();
  const origin = await operator.done();
  await expect(operator.rows.first()).toContainText(/Next.*0 dancers · 0 entries1 event/);

  const email = `${tag}@example.org`;
  await button(page, `Manage Next ${tag}`).click();
  await page.getByLabel('Owner’s email').fill(email);
  await button(page, 'Invite').click();
  await expect(operator.dialog).toContainText('outbox/');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(operator.rows.first()).toContainText(`${email}Invited to be owner`);
  expect(await server.outbox.invitation(email)).toContain(origin);

  await page.goto(`${origin}/rules`);
  await expect(page.getByText('No lifts.')).toBeVisible();
});

test('suspending, archiving and deleting act at once, and can be taken back', async ({
  page,
  server,
  competition,
  device,
}) => {
  const operator = await OperatorConsole.open(await device(PHONE), server);
  const phone = operator.page;
  await operator.search(competition.slug);
  await expect(operator.rows).toHaveCount(1);
  const siteStatus = async () => (await page.goto('/'))?.status();
  const rename = () => competition.api('PATCH', '/competition', { location: 'Alder Hall' });

  await operator.manage(competition.name, 'Suspend');
  await button(phone, 'Undo').focus();
  await expect(operator.rows).toContainText('Suspended');
  expect(await siteStatus()).toBe(503);
  await button(phone, 'Undo').click();
  await expect(operator.rows).toContainText('Active');
  expect(await siteStatus()).toBe(200);

  await operator.manage(competition.name, 'Archive');
  await expect(operator.rows).toContainText('Archived');
  expect(await siteStatus()).toBe(200);
  await expect(rename()).rejects.toThrow(/409.*archived/);

  await operator.manage(competition.name, 'Delete');
  await button(phone, 'Undo').focus();
  await expect(operator.rows).toContainText('Restorable until');
  const until = /until (\w+ \d+, \d+)/.exec((await operator.rows.textContent())!)![1]!;
  expect(Math.abs((Date.parse(until) - Date.now()) / 86_400_000 - 29.5)).toBeLessThan(0.6);
  expect(await siteStatus()).toBe(404);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await button(phone, 'Undo').click();
  await expect(operator.rows).toContainText('Archived');

  await operator.manage(competition.name, 'Delete');
  await phone.getByLabel('State').selectOption('Deleted');
  await expect(operator.rows).toContainText('Deleted');
  await operator.manage(competition.name, 'Restore');
  await expect(phone.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  expect((await rename()).location).toBe('Alder Hall');
});

test('an organiser is not an operator', async ({ page, server, competition }) => {
  const account = await competition.addStaff('admin');
  await page.goto(`${server.origin}/operator`);
  await signInAs(page, account);
  await expect(page.getByRole('heading', { name: 'This console is for operators' })).toBeVisible();
});

test('a new competition is unopened, and a mistyped invitation to own it is withdrawn', async ({
  page,
  server,
  device,
}) => {
  const [name, mistyped] = [`Ball ${unique()}`, `${unique()}@example.org`];
  const operator = await OperatorConsole.open(page, server);
  await operator.create(name, mistyped);
  await expect(operator.rows.filter({ hasText: name })).toContainText('Not opened yet');
  const link = await server.outbox.invitation(mistyped);
  await operator.manage(name, 'Withdraw');
  await expect(operator.dialog.getByLabel('Owner’s email')).toHaveValue('');

  const stranger = await device(PHONE);
  await stranger.goto(link);
  await expect(
    stranger.getByRole('heading', { name: 'This invitation doesn’t work' }),
  ).toBeVisible();
});
