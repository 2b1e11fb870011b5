import {
  actionLink,
  askForMail,
  confirmAndLink,
  heading,
  PASSWORD,
  popupFrom,
  setting,
  signOut,
  signUp,
  someone,
  test,
} from './support/account';
import { expectUsable } from './support/checks';
import { expect, LAPTOP, PHONE } from './support/fixtures';
import { button, signInAs } from './support/operator';
import { consent } from './support/providers/local';

const signedInAs = (email: string) => `Signed in as ${email}`;

test('by mail: an account is made, its password reset, and a link signs in', async ({
  device,
  server,
}) => {
  const { email, name } = someone();
  const phone = await device(PHONE);
  await phone.goto(server.origin);
  await phone.getByRole('link', { name: 'Sign in' }).tap();
  await expect(button(phone, 'Continue with X')).toBeVisible();
  await expectUsable(phone);
  await askForMail(phone, 'Create an account', email);
  const link = await actionLink(server, email, /creating your account/);

  const scanner = await device(LAPTOP);
  await scanner.goto(link);
  await expect(heading(scanner, 'Create your account')).toBeVisible();

  await phone.goto(link);
  await expect(phone.getByText(/from 10 to 256 characters.*a digit/)).toBeVisible();
  await phone.getByLabel('Your name').fill(name);
  await phone.getByLabel('Choose a password').fill('no digit in this');
  await button(phone, 'Create account').tap();
  await expect(phone.getByLabel('Choose a password')).toHaveAttribute('aria-invalid');
  await expectUsable(phone);
  await phone.getByLabel('Choose a password').fill(PASSWORD);
  await button(phone, 'Create account').tap();
  await expect(phone).toHaveURL(`${server.origin}/record`);
  await scanner.reload();
  await expect(heading(scanner, 'This link no longer works')).toBeVisible();

  const laptop = await device(LAPTOP);
  await laptop.goto('/login');
  await askForMail(laptop, 'Forgot password?', email);
  await laptop.goto(await actionLink(server, email, /new password/));
  await laptop.getByLabel('New password').fill('foxtrot 2028');
  await button(laptop, 'Save password').click();
  await expect(laptop).toHaveURL('/updateEntries');
  await expect(laptop.getByText(signedInAs(email))).toBeVisible();

  await phone.reload();
  await signInAs(phone, { email, password: PASSWORD });
  await expect(phone.getByRole('alert')).toContainText('wrong');
  await askForMail(phone, 'Email me a link', email);
  await phone.goto(await actionLink(server, email, /sign-in link/));
  await button(phone, 'Sign in').tap();
  await expect(phone).toHaveURL(`${server.origin}/record`);
});

test('no address can lead a sign-in off the platform', async ({ page, server }) => {
  await signUp(page, server);
  // The same server, under a name that is not the platform's.
  const foreign = encodeURIComponent(`http://127.0.0.1:${server.port}/healthz`);
  for (const [path, end] of [
    [`/login?redirect=${foreign}`, '/record'],
    [`/auth/done?next=${foreign}`, '/record'],
    [`/api/v1/sso/start?next=${foreign}`, '/'],
  ]) {
    await page.goto(server.origin + path);
    await expect(page).toHaveURL(server.origin + end);
  }
  await page.goto(`${server.origin}/auth/done?next=${foreign}&error=provider_refused`);
  await expect(page.getByRole('link', { name: 'Go back' })).toHaveAttribute('href', '/login');
});

test('a provider’s popup: one at a time, and closing or refusing it signs nobody in', async ({
  page,
}) => {
  const person = someone();
  await page.goto('/login?redirect=%2Fteam%3Ffrom%3Dposter');
  const first = await popupFrom(page, 'Continue with Facebook');
  const second = await popupFrom(page, 'Continue with GitHub');
  await expect.poll(() => first.isClosed()).toBe(true);
  await expect(page.getByText('Continue in the GitHub window')).toBeVisible();
  await second.close();
  await expect(page.getByText('Canceled: the GitHub window was closed')).toBeVisible();

  for (const provider of ['Google', 'GitHub', 'Facebook', 'X']) {
    await consent(await popupFrom(page, `Continue with ${provider}`), person, 'Deny');
    await expect(page.getByRole('alert')).toContainText('Permission wasn’t given');
    await consent(await popupFrom(page, `Continue with ${provider}`), person, 'Allow too late');
    await expect(page.getByRole('alert')).toContainText('didn’t confirm who you are');
  }

  // Google's page cuts the popup off from this one.
  const popup = await popupFrom(page, 'Continue with Google');
  expect(await popup.evaluate(() => window.opener)).toBeNull();
  await consent(popup, person);
  await expect(page).toHaveURL('/team?from=poster');
  await expect(page.getByText(signedInAs(person.email))).toBeVisible();
  await expect.poll(() => page.context().pages().length).toBe(1);
});

test('a provider by redirect: on a phone, by choice, and when popups are blocked', async ({
  device,
  server,
}) => {
  const person = someone();
  const phone = await device(PHONE);
  await phone.goto('/login');
  await button(phone, 'Continue with GitHub').tap();
  await consent(phone, person, 'Deny');
  await expect(phone.getByRole('alert')).toContainText('Permission wasn’t given');
  await expectUsable(phone);
  await phone.getByRole('link', { name: 'Go back' }).tap();
  await button(phone, 'Continue with GitHub').tap();
  await consent(phone, person);
  await confirmAndLink(phone, server, 'GitHub', person.email);
  await expect(phone).toHaveURL('/updateEntries');
  await expect(phone.getByText(signedInAs(person.email))).toBeVisible();

  // The provider that runs the address’s mailbox finds the same account.
  const laptop = await device(LAPTOP);
  await laptop.goto(`${server.origin}/account`);
  await laptop.getByLabel('Use this window').check();
  await button(laptop, 'Continue with Google').click();
  await consent(laptop, person);
  await expect(button(laptop, 'Unlink GitHub')).toBeVisible();
  await signOut(laptop);

  // From then on it goes by the provider's id, whatever the address there becomes.
  await laptop.evaluate(() => (window.open = () => null));
  await button(laptop, 'Continue with Google').click();
  await consent(laptop, { ...person, email: someone().email });
  await expect(setting(laptop, 'Email address')).toContainText(person.email);
});

test('only the provider that runs a mailbox opens its account, and any other waits to be linked', async ({
  device,
  server,
}) => {
  const owner = await signUp(await device(LAPTOP), server);
  const phone = await device(PHONE);
  await phone.goto('/login');
  for (const [provider, visitor] of [
    ['Google', { ...owner, unverified: true }],
    ['GitHub', { ...owner, unverified: true }],
    ['X', { ...owner, email: undefined }],
    ['Google', { ...owner, hosted: false }],
    ['GitHub', owner],
    ['X', owner],
    ['Facebook', owner],
  ] as const) {
    await button(phone, `Continue with ${provider}`).tap();
    await consent(phone, visitor);
    await expect(phone.getByText(`${provider} alone can’t tell us`)).toBeVisible();
    if ((await phone.getByLabel('Email').inputValue()) === owner.email) {
      await button(phone, 'Back to signing in').tap();
    }
  }
  await expectUsable(phone);
  await signInAs(phone, owner);
  await expect(heading(phone, 'Link Facebook?')).toBeVisible();
  await button(phone, 'Link Facebook').tap();
  await expect(phone).toHaveURL('/updateEntries');

  const laptop = await device(LAPTOP);
  await laptop.goto(`${server.origin}/account`);
  await consent(await popupFrom(laptop, 'Continue with Facebook'), owner);
  await expect(setting(laptop, 'Email address')).toContainText(owner.email);
  await expect(button(laptop, /^Unlink/)).toHaveText(['Unlink Facebook']);
});

test('neither Google nor a mailed link removes an unverified password unannounced', async ({
  competition,
  page,
  server,
}) => {
  const email = someone().email;
  await server.command(
    ['staff', 'add', competition.slug, email, '--role', 'mc'],
    'maple floor at dawn',
  );
  await page.goto(`${server.origin}/account`);
  await consent(await popupFrom(page, 'Continue with Google'), { ...someone(), email });
  await button(page, 'Send the link').click();
  await page.goto(await actionLink(server, email, /sign-in link/));
  await expect(page.getByText('Otherwise the password is removed')).toBeVisible();
  await expectUsable(page);
  await page.getByLabel('Current password').fill('maple floor at dawn');
  await button(page, 'Sign in').click();
  await button(page, 'Link Google').click();
  await expect(button(page, 'Change password')).toBeVisible();
});
