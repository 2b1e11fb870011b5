import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { test as base, expect, PHONE } from './support/fixtures';
import { button, OperatorConsole } from './support/operator';
import { Server } from './support/server';
import { startMailServer } from './support/smtp';

const NO_SUCH_USER = '550 5.1.1 The email account that you tried to reach does not exist';
const QUOTA_SPENT = '550 5.4.5 Daily user sending limit exceeded';

const test = base.extend<object, { smtp: Awaited<ReturnType<typeof startMailServer>> }>({
  smtp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const smtp = await startMailServer();
      await use(smtp);
      smtp.stop();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ smtp }, use) => {
      const server = await Server.start('--smtp-url', smtp.url);
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const row = (page: Page, text: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text });

test('an organizer sees what became of each email where it was sent from, and resends it', async ({
  page,
  competition,
  smtp,
}) => {
  test.slow();
  smtp.refusal = () => NO_SUCH_USER;
  const event = await competition.api('POST', '/events', { name: 'Gold Jive' });
  const form = (firstName: string, lastName: string) => ({
    dancer: { firstName, lastName, email: `${firstName.toLowerCase()}@example.org` },
    partnerships: [{ role: 'lead', partner: { kind: 'tba' }, eventIds: [event.id] }],
  });
  const { person } = await competition.api('POST', '/enrolments', form('Ada', 'Quist'));
  await competition.api('POST', '/invoices/send', { payerIds: [person.id] });
  await competition.api('POST', '/registrations', form('Bo', 'Sun'));
  await competition.api('POST', '/invitations', { email: 'mc@example.org', role: 'mc' });
  const { schools } = await competition.api('GET', '/terms');
  await competition.api('POST', '/captains', { schoolId: schools[0].id, email: 'cy@example.org' });
  await competition.signIn(page, 'admin');

  await page.goto('/admin/mail');
  await expect(row(page, NO_SUCH_USER)).toHaveCount(5);
  await expectAccessible(page);
  await page.goto('/admin');
  await expect(row(page, '4 emails could not be delivered.')).toBeVisible();

  smtp.refusal = (to) => (to === 'mc@example.org' ? QUOTA_SPENT : undefined);
  for (const [path, to, then] of [
    ['/admin/competitors?tab=captains', 'cy@example.org', 'Sent'],
    ['/admin/competitors?tab=unconfirmed', 'bo@example.org', 'Sent'],
    ['/admin/staff', 'mc@example.org', QUOTA_SPENT],
  ]) {
    await page.goto(path);
    await expect(row(page, to)).toContainText('Not delivered');
    await button(page, `Resend to ${to}`).click();
    await expect(row(page, to)).toContainText(then);
  }

  await page.goto('/admin/invoices');
  await page.getByRole('link', { name: /Ada Quist.*Not delivered/ }).click();
  await expect(page.getByRole('region', { name: 'Send' })).toContainText(NO_SUCH_USER);
  await page.getByLabel('Mail to').fill('bursar@example.org');
  await button(page, 'Mail the link').click();
  await expect(page.getByText('Last mailed on')).toBeVisible();

  await page.goto('/admin/competitors');
  await page.getByRole('link', { name: /Ada Quist/ }).click();
  const mail = page.getByRole('region', { name: 'Mail' });
  await expect(mail).toContainText('Not delivered');
  await mail.getByRole('button', { name: 'Resend' }).click();
  await expect(mail).toContainText('Sent');
  expect(smtp.taken).toEqual(['cy', 'bo', 'bursar', 'ada'].map((name) => `${name}@example.org`));

  await page.goto('/admin');
  await row(page, '1 email is waiting for the mail server.').getByRole('link').click();
  await expect(row(page, '@example.org')).toHaveText([/mc@example.org.*Delayed/]);
  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);
});

test('an operator sees a bounced owner and a spent quota, and resends the platform’s own email', async ({
  page,
  server,
  smtp,
  competition,
}) => {
  smtp.refusal = (to) => (to.startsWith('typo') ? NO_SUCH_USER : QUOTA_SPENT);
  await server.command(['competition', 'invite', competition.slug, 'typo@example.org']);
  await competition.api('POST', '/account-links', { email: 'zoe@example.org', mode: 'signIn' });
  await expect
    .poll(async () => (await competition.api('GET', '/letters')).letters[0].state)
    .toBe('refused');
  const operator = await OperatorConsole.open(page, server);
  const [owner, mail] = [row(page, 'typo@example.org'), page.getByRole('region', { name: 'Mail' })];
  await expect(owner).toContainText('Not delivered');
  await expect(mail.getByRole('status')).toContainText(QUOTA_SPENT);
  await expectAccessible(page);

  smtp.refusal = () => undefined;
  await mail.getByRole('button', { name: /Resend.*zoe@example.org/ }).click();
  await expect.poll(() => smtp.taken).toContain('zoe@example.org');
  await owner.getByRole('button', { name: 'Manage' }).click();
  await expect(operator.dialog).toContainText(NO_SUCH_USER);
  await button(page, 'Resend').click();
  await expect(operator.dialog).toContainText('Sent');
});
