import { createHmac, randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { setHidden } from './dancersPhone';
import { test as base, expect } from './fixtures';
import { button, unique } from './operator';
import { LocalProviders } from './providers/local';
import { Server } from './server';

export const PASSWORD = 'quickstep tipple 2027';

/** Against a server with all four providers and a password policy. */
export const test = base.extend<object, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const providers = new LocalProviders();
      const policy = ['--password-policy', 'length=10,digit'];
      const server = await Server.start(...policy, ...(await providers.start()));
      providers.platform = server.origin;
      await use(server);
      await server.stop();
      providers.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

export const someone = () => ({
  subject: String(randomInt(1e9)),
  name: 'Noor Haddad',
  email: `${unique()}@example.org`,
  password: PASSWORD,
  hosted: true,
});

export const heading = (page: Page, name: string) => page.getByRole('heading', { name });

/** A row of /account. */
export const setting = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: heading(page, name) });

/** The link in the next mail to this address, whose subject it checks. */
export async function actionLink(server: Server, address: string, subject: RegExp) {
  const mail = await server.outbox.next(address);
  expect(mail.subject).toMatch(subject);
  return /https?:\/\/\S+\/auth\/action#\S+/.exec(mail.text)![0];
}

/** From /login, asks for one of its three kinds of mail. */
export async function askForMail(page: Page, kind: string, email: string) {
  await button(page, kind).click();
  await page.getByLabel('Email').fill(email);
  await button(page, 'Send the link').click();
  await expect(page.getByText('A link is on its way')).toBeVisible();
}

/** After a provider that does not run the mailbox: confirms the address by mail, and links the provider. */
export async function confirmAndLink(page: Page, server: Server, provider: string, email: string) {
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await button(page, 'Send the link').click();
  await page.goto(await actionLink(server, email, /sign-in link/));
  await page.getByLabel('Your name').fill('Noor Haddad');
  await button(page, 'Sign in').click();
  await button(page, `Link ${provider}`).click();
}

/** Makes a verified account with a password, and ends on /account. */
export async function signUp(page: Page, server: Server) {
  const person = someone();
  await page.goto(`${server.origin}/account`);
  await askForMail(page, 'Create an account', person.email);
  await page.goto(await actionLink(server, person.email, /creating your account/));
  await page.getByLabel('Your name').fill(person.name);
  await page.getByLabel('Choose a password').fill(person.password);
  await button(page, 'Create account').click();
  await expect(setting(page, 'Email address')).toContainText(person.email);
  return person;
}

export async function signOut(page: Page) {
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
}

/** Makes every sign-in so far too old for a sensitive change. */
export const anHourPasses = (server: Server) =>
  server.sql(`update sessions set authenticated_at = authenticated_at - interval '1 hour'`);

export async function popupFrom(page: Page, name: string) {
  const opening = page.context().waitForEvent('page');
  await button(page, name).click();
  const popup = await opening;
  await expect(popup.getByLabel('Visitor')).toBeVisible();
  return popup;
}

export const putBehind = (page: Page) => setHidden(page, true);

/** Brings a tab with no session to the front, and waits out its trip to ask the platform. */
export const returnTo = (page: Page) =>
  Promise.all([page.waitForEvent('load'), setHidden(page, false)]);

/** What an authenticator app shows (RFC 6238), now or so many half-minutes on. */
export function appCode(secret: string, ahead = 0) {
  const bits = [...secret]
    .map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter))
    .map((value) => value.toString(2).padStart(5, '0'));
  const bytes = bits.join('').match(/.{8}/g)!;
  const step = Buffer.alloc(8);
  step.writeBigInt64BE(BigInt(Math.floor(Date.now() / 30_000) + ahead));
  const key = Buffer.from(bytes.map((byte) => parseInt(byte, 2)));
  const mac = createHmac('sha1', key).update(step).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}
