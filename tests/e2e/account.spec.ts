import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import {
  actionLink,
  anHourPasses,
  appCode,
  askForMail,
  confirmAndLink,
  heading,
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
import { mailedLink } from './support/register';

const proof = (page: Page) => page.getByRole('dialog', { name: 'Confirm it’s you' });

async function giveCode(page: Page, code: string) {
  if (code.length > 6) await button(page, 'Use a recovery code').click();
  await page.getByLabel(/^(Six-digit|Recovery) code$/).fill(code);
  await button(page, 'Verify').click();
}

test('an address that no mail can reach is not offered for verifying', async ({
  page,
  competition,
  server,
}) => {
  const admin = { email: `admin@${competition.slug}.invalid`, password: someone().password };
  await server.command(
    ['staff', 'add', competition.slug, admin.email, '--role', 'admin'],
    `${admin.password}\n`,
  );
  await page.goto('/account');
  await signInAs(page, admin);
  await expect(setting(page, 'Email address')).toContainText('Gets no mail');
  await expect(setting(page, 'Email address').getByRole('button')).toHaveText(['Change address']);
  await expect(setting(page, 'Authenticator app')).toContainText('an address that gets mail');
});

test('an address is verified, changed, and taken back', async ({ competition, device, server }) => {
  const robin = await competition.addStaff('mc');
  const { email: moved } = someone();
  const phone = await device(PHONE);
  await phone.goto('/account');
  await signInAs(phone, robin);
  await expect(setting(phone, 'Email address')).toContainText('Not verified');
  await expectUsable(phone);
  await button(phone, 'Change name').tap();
  await phone.getByRole('textbox', { name: 'Your name' }).fill('Robin <b>Vale</b>');
  await button(phone, 'Save').tap();
  await expect(setting(phone, 'Name')).toContainText('Robin <b>Vale</b>');

  await button(phone, 'Verify address').tap();
  const laptop = await device(LAPTOP);
  await laptop.goto(await actionLink(server, robin.email, /Verify your/));
  const opening = laptop.context().waitForEvent('page');
  await laptop.getByRole('link', { name: 'Sign in, in a new tab' }).click();
  await signInAs(await opening, robin);
  await button(laptop, 'Verify address').click();
  await expect(heading(laptop, 'Your address is verified')).toBeVisible();

  await anHourPasses(server);
  await button(phone, 'Change address').tap();
  await phone.getByLabel('New address').fill(moved);
  await button(phone, 'Send the link').tap();
  await phone.getByLabel('Current password').fill('not the password');
  await button(phone, 'Confirm').tap();
  await expect(proof(phone).getByRole('alert')).toContainText('wrong');
  await expectUsable(phone);
  await phone.getByLabel('Current password').fill(robin.password);
  await button(phone, 'Confirm').tap();
  await expect(phone.getByText(`A link is on its way to ${moved}`)).toBeVisible();
  await phone.goto(await actionLink(server, moved, /Confirm your new/));
  await button(phone, 'Change address').tap();
  await phone.getByRole('link', { name: 'See your account' }).tap();
  await expect(setting(phone, 'Email address')).toContainText(moved);

  const owner = await device(PHONE);
  await owner.goto(await actionLink(server, robin.email, /has a new email/));
  await owner.getByLabel('New password').fill('back again 2027');
  await button(owner, 'Restore address').tap();
  await expect(owner.getByRole('main')).toContainText(`signed in as ${robin.email}`);
  await phone.reload();
  await signInAs(phone, { email: robin.email, password: 'back again 2027' });
  await expect(setting(phone, 'Email address')).toContainText(robin.email);
});

test('an authenticator app guards every way in, until its mail reverts it', async ({
  competition,
  device,
  server,
}) => {
  const page = await device(PHONE);
  const person = await signUp(page, server);
  await button(page, 'Set up authenticator app').tap();
  const { data, width, height } = PNG.sync.read(
    await page.getByRole('img', { name: /^QR code/ }).screenshot(),
  );
  const uri = new URL(jsQR(new Uint8ClampedArray(data), width, height)!.data);
  const secret = uri.searchParams.get('secret')!;
  await page.getByLabel('Six-digit code').fill(appCode(secret, 10));
  await button(page, 'Turn on').tap();
  await expect(page.getByLabel('Six-digit code')).toHaveAttribute('aria-invalid');
  await expectUsable(page);
  await page.getByLabel('Six-digit code').fill(appCode(secret));
  await button(page, 'Turn on').tap();

  const download = page.waitForEvent('download');
  await button(page, 'Download').tap();
  const codes = await page.getByRole('dialog').getByRole('listitem').allTextContents();
  expect(codes).toHaveLength(10);
  expect(await readFile(await (await download).path(), 'utf8')).toContain(codes.join('\n'));
  await expectUsable(page);
  await button(page, 'Done').tap();
  const revert = await actionLink(server, person.email, /authenticator app was added/);

  await test.step('after a password', async () => {
    await signOut(page);
    await signInAs(page, person);
    await giveCode(page, appCode(secret, 10));
    await expect(page.getByRole('alert')).toContainText('wrong');
    await expectUsable(page);
    await giveCode(page, appCode(secret, 1));
    await signOut(page);
  });

  await test.step('after a provider, which is then linked', async () => {
    await button(page, 'Continue with Google').tap();
    await consent(page, person);
    await giveCode(page, codes[0]);
    await button(page, 'Link Google').tap();
    await expect(setting(page, 'Recovery codes')).toContainText('9 left');
  });

  await test.step('before a sensitive change', async () => {
    await anHourPasses(server);
    await button(page, 'Unlink Google').tap();
    await page.getByLabel('Current password').fill(person.password);
    await button(page, 'Confirm').tap();
    await giveCode(page, codes[1]);
    await expect(button(page, 'Link Google')).toBeVisible();
  });

  await test.step('after a competition’s mail, where a used code fails', async () => {
    const phone = await device(PHONE);
    await competition.api('POST', '/sign-in-links', { email: person.email });
    await phone.goto((await mailedLink(server.outbox, person.email)).link);
    await button(phone, 'Sign in').tap();
    await giveCode(phone, codes[0]);
    await expect(phone.getByRole('alert')).toContainText('has been used');
    await button(phone, 'Use the app').tap();
    await giveCode(phone, codes[2]);
    await expect(phone.getByText(`Signed in as ${person.email}`)).toBeVisible();
  });

  await test.step('after an invitation', async () => {
    const laptop = await device(LAPTOP);
    await competition.api('POST', '/invitations', { email: person.email, role: 'mc' });
    await laptop.goto(await server.outbox.invitation(person.email));
    await laptop.getByLabel('Your password').fill(person.password);
    await button(laptop, 'Accept invitation').click();
    await giveCode(laptop, codes[3]);
    await expect(laptop).toHaveURL(/\/admin/);
  });

  await test.step('before a mailed link sets a password', async () => {
    const phone = await device(PHONE);
    await phone.goto(`${server.origin}/account`);
    await askForMail(phone, 'Forgot password?', person.email);
    await phone.goto(await actionLink(server, person.email, /new password/));
    await phone.getByLabel('New password').fill('foxtrot 2028');
    await phone.getByLabel('Six-digit code').fill(codes[3]);
    await button(phone, 'Save password').tap();
    await expect(phone.getByRole('alert')).toContainText('has been used');
    await expectUsable(phone);
    await phone.getByLabel('Six-digit code').fill(codes[4]);
    await button(phone, 'Save password').tap();
    await expect(setting(phone, 'Recovery codes')).toContainText('5 left');
  });

  const owner = await device(PHONE);
  await owner.goto(revert);
  await owner.getByLabel('New password').fill('mine again 2027');
  await button(owner, 'Remove the app').tap();
  await expect(heading(owner, 'The authenticator app is removed')).toBeVisible();
  await page.reload();
  await signInAs(page, { ...person, password: 'mine again 2027' });
  await expect(button(page, 'Set up authenticator app')).toBeVisible();
});

test('providers are linked, devices signed out, and the account deleted', async ({
  device,
  page,
  server,
}) => {
  const [stranger, phone] = [someone(), await device(PHONE)];
  await phone.goto(`${server.origin}/account`);
  await button(phone, 'Continue with GitHub').tap();
  await consent(phone, stranger);
  await confirmAndLink(phone, server, 'GitHub', stranger.email);
  await expect(button(phone, 'Set password')).toBeVisible();
  await signOut(phone);

  const person = await signUp(page, server);
  await consent(await popupFrom(page, 'Link GitHub'), stranger);
  await expect(page.getByRole('alert')).toContainText('linked to another Floorcraft account');
  await consent(await popupFrom(page, 'Link GitHub'), person);
  await expect(setting(page, 'GitHub')).toContainText(`user${person.subject}`);

  await signInAs(phone, person);
  await expect(button(phone, /^Sign out Chrome/)).toBeVisible();
  await page.reload();
  await button(page, /^Sign out Chrome/).click();
  await expect(button(page, /^Sign out Chrome/)).toHaveCount(0);
  await phone.reload();
  await expect(heading(phone, 'Sign in')).toBeVisible();

  await test.step('only the same person’s provider confirms a change', async () => {
    await anHourPasses(server);
    await button(page, 'Change password').click();
    await page.getByLabel('New password').fill('paso doble 2027');
    await button(page, 'Save').click();
    await consent(await popupFrom(page, 'Continue with GitHub'), stranger);
    await expect(proof(page).getByRole('alert')).toContainText('isn’t the one linked');
    await consent(await popupFrom(page, 'Continue with GitHub'), person);
    await expect(page.getByText('Your password is saved')).toBeVisible();
    await signInAs(phone, { ...person, password: 'paso doble 2027' });
    await expect(heading(phone, 'Your account').first()).toBeVisible();
  });

  await test.step('a mailed link, opened in another tab, confirms the deletion', async () => {
    await anHourPasses(server);
    await button(page, 'Delete account').click();
    await page.getByLabel('Remove my name from results').check();
    await button(page, 'Delete for good').click();
    await button(page, 'Email me a link').click();
    const tab = await page.context().newPage();
    await tab.goto(await actionLink(server, person.email, /sign-in link/));
    await button(tab, 'Sign in').click();
    await expect(heading(page, 'Your account is deleted')).toBeVisible();
  });

  await phone.reload();
  await signInAs(phone, { ...person, password: 'paso doble 2027' });
  await expect(phone.getByRole('alert')).toContainText('wrong');
});
