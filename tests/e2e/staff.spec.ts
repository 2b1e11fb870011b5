import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { button, join, signInAs, unique } from './support/operator';

const row = (page: Page, section: string, text: string) =>
  page.getByRole('region', { name: section }).getByRole('listitem').filter({ hasText: text });
const lapsed = (page: Page) => page.getByRole('heading', { name: 'This invitation doesn’t work' });

async function invite(page: Page, email: string, role: string) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Role', { exact: true }).selectOption(role);
  await button(page, 'Send invitation').click();
}

/** Opens a link afresh: two that differ only in the fragment would share a page. */
async function open(page: Page, link: string) {
  await page.goto('about:blank');
  await page.goto(link);
}

test.beforeEach(async ({ page, competition }) => {
  await competition.signIn(page, 'admin');
  await page.goto('/admin/staff');
});

test('only the newest link of an invitation works, and only once', async ({
  page,
  server,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  const email = `${unique()}@example.org`;
  await invite(page, email, 'Scrutineer');
  await expect(row(page, 'Invitations', email)).toContainText(/Scrutineer.*In the outbox/);
  await expectAccessible(page);
  const first = await server.outbox.invitation(email);
  await button(page, `Resend to ${email}`).click();
  const second = await server.outbox.invitation(email);

  const phone = await device(PHONE, { colorScheme: 'dark' });
  await open(phone, first);
  await expect(lapsed(phone)).toBeVisible();
  await expectAccessible(phone);

  await button(page, `Revoke ${email}`).click();

  await expect(row(page, 'Invitations', email)).toHaveCount(0);
  await open(phone, second);
  await expect(lapsed(phone)).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
  await invite(page, email, 'Scrutineer');

  const third = await server.outbox.invitation(email);
  await open(phone, third);
  await expect(phone.getByRole('heading', { level: 1 })).toContainText(competition.name);
  await phone.getByLabel('Your name').fill('Noor Haddad');
  const password = phone.getByLabel('Choose a password');
  await password.fill('jive');
  await button(phone, 'Accept invitation').click();
  await expect(password).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await password.fill('quickstep tipple chassé');
  await button(phone, 'Accept invitation').click();
  await expect(phone).toHaveURL('/admin/scrutineer');
  await open(phone, third);
  await expect(lapsed(phone)).toBeVisible();

  expect(errors).toEqual([]);
  await page.reload();
  await expect(row(page, 'Members', email)).toContainText(/Noor Haddad.*Scrutineer/);
  await invite(page, email, 'Scrutineer');
  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(/already/);
});

test('an account that exists accepts with its password, unless it is signed in', async ({
  page,
  server,
  device,
}) => {
  const { email, password } = await (await Competition.create(server)).addStaff('mc');
  await invite(page, email, 'Chairman');
  const link = await server.outbox.invitation(email);
  await page.goto(link);
  await expect(page.getByText(`Accepting signs you in as ${email} instead`)).toBeVisible();

  const laptop = await device(LAPTOP);
  await laptop.goto(link);
  await laptop.getByLabel('Your password').fill('not the password');
  await button(laptop, 'Accept invitation').click();
  await expect(laptop.getByRole('alert')).toContainText(/password/i);
  await laptop.getByLabel('Your password').fill(password);
  await button(laptop, 'Accept invitation').click();
  await expect(laptop).toHaveURL('/admin/chairman');

  await page.goto('/admin/staff');
  await invite(page, email, 'Admin');
  await laptop.goto(await server.outbox.invitation(email));
  await button(laptop, 'Accept invitation').click();
  await expect(laptop.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
});

test('someone who is signed in on the platform accepts with one tap, and the link reaches no request', async ({
  page,
  server,
  device,
}) => {
  const operator = await server.addOperator();
  const phone = await device(PHONE);
  await phone.goto(`${server.origin}/operator`);
  await signInAs(phone, operator);
  await expect(phone.getByRole('heading', { name: 'Operator console' })).toBeVisible();
  await invite(page, operator.email, 'MC');
  const link = await server.outbox.invitation(operator.email);

  const asked: string[] = [];
  phone.on('request', (request) => asked.push(new URL(request.url()).search));
  await phone.goto(link);
  await button(phone, 'Accept invitation').click();
  await expect(phone).toHaveURL('/admin/mc');
  expect(asked.join()).toContain('ticket=');
  expect(asked.join()).not.toContain(link.split('#')[1]);
});

test('roles change with an undo, ownership is handed over, and a member is removed', async ({
  page,
  server,
  device,
}) => {
  const email = `${unique()}@example.org`;
  await invite(page, email, 'MC');
  const theirs = await device(PHONE);
  await join(theirs, await server.outbox.invitation(email), 'Theo Park', 'paso doble, red cape');
  await page.reload();
  const theo = row(page, 'Members', email);

  await button(page, 'Change roles of Theo Park').click();
  await page.getByRole('checkbox', { name: /^MC/ }).uncheck();
  await page.getByRole('checkbox', { name: /^Deck captain/ }).check();
  await expectAccessible(page);
  await button(page, 'Save roles').click();
  await expect(theo).toContainText(`${email}Deck captainChange`);
  await button(page, 'Undo').click();
  await expect(theo).toContainText(`${email}MCChange`);

  await button(page, 'Choose an owner').click();
  await page.getByLabel('New owner').selectOption(`Theo Park (${email})`);
  await button(page, 'Make owner').click();
  await expect(theo).toContainText('OwnerAdmin');
  await expect(button(page, /owner/)).toHaveCount(0);

  await theirs.goto('/admin/staff');
  await expect(button(theirs, 'Hand over ownership')).toBeVisible();
  await expectAccessible(theirs);
  await expectNoSidewaysScroll(theirs);
  await button(theirs, 'Change roles of Robin Vale').click();
  await button(theirs, 'Remove from staff…').click();
  await button(theirs, 'Remove from staff').click();
  await expect(row(theirs, 'Members', 'Robin Vale')).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You don’t have the role' })).toBeVisible();
});

test('a token’s secret is shown once, and works until it is revoked', async ({ page, device }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'New token').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Club website');
  await button(page, 'Create').click();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await expectAccessible(page);
  const secret = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Done').click();
  await expect(row(page, 'API tokens', 'Club website')).toContainText('Admin');
  expect(await page.content()).not.toContain(secret);

  const script = await device(LAPTOP, { extraHTTPHeaders: { Authorization: `Bearer ${secret}` } });
  const status = async () => (await script.goto('/api/v1/staff'))?.status();
  expect(await status()).toBe(200);
  await button(page, 'Revoke Club website').click();
  await button(page, 'Revoke').click();
  await expect(row(page, 'API tokens', 'Club website')).toHaveCount(0);
  expect(await status()).toBe(401);
});

test('the audit log reads as sentences, newest first, with more on demand or by search', async ({
  page,
  competition,
}) => {
  await competition.api('POST', '/officials', { name: '<i>Inès</i> Moreau', role: 'Judge' });
  for (let n = 0; n < 100; n++) await competition.api('POST', '/schools', { name: `School ${n}` });
  await invite(page, `${unique()}@example.org`, 'MC');
  await expect(row(page, 'Invitations', 'MC')).toBeVisible();

  await page.getByRole('link', { name: 'Audit log' }).click();
  const entries = page.getByRole('main').getByRole('listitem');
  await expect(entries).toHaveCount(100);
  await expect(entries.first()).toHaveText(/^\d+:\d\d\s[AP]M Robin Vale invited .*MC/);
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toHaveText(
    /^\w+day, \w+ \d+, \d{4}$/,
  );
  await expectAccessible(page);
  await button(page, 'Show earlier').click();
  await expect(entries.nth(101)).toContainText('<i>Inès</i> Moreau');
  await expect(button(page, 'Show earlier')).toHaveCount(0);

  // A search reaches past the first page by itself.
  await page.reload();
  await page.getByLabel('Search the log').fill('moreau ines');
  await expect(entries).toHaveText([/Inès<\/i> Moreau/]);
  await expect(page).toHaveURL(/q=moreau/);
  await page.getByLabel('Search the log').fill('zzz');
  await expect(page.getByText('Nothing in the log matches')).toBeVisible();
  await page.getByLabel('Search the log').clear();
  await expect(entries).toHaveCount(100);
  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);
});
