import type { Page } from '@playwright/test';
import {
  actionLink,
  askForMail,
  heading,
  putBehind,
  returnTo,
  setting,
  signOut,
  someone,
  test,
} from './support/account';
import { watchConsole } from './support/checks';
import { Competition } from './support/competition';
import { expect, PHONE } from './support/fixtures';
import { button, signInAs } from './support/operator';
import type { Server } from './support/server';

test('signed in once, a person is known on every host and in every tab', async ({
  competition,
  context,
  device,
  page,
  server,
}) => {
  const errors = watchConsole(page);
  const second = await Competition.create(server);
  const [robin, other] = [await competition.addStaff('admin'), await second.addStaff('mc')];
  const [sameHost, elsewhere] = [await context.newPage(), await context.newPage()];
  await page.goto('/admin/staff');
  await sameHost.goto('/admin/settings');
  await elsewhere.goto(`${second.origin}/admin/mc`);
  await expect(heading(sameHost, 'Sign in')).toBeVisible();
  await expect(heading(elsewhere, 'Sign in')).toBeVisible();

  await signInAs(page, robin);
  await expect(page).toHaveURL('/admin/staff');
  await expect(sameHost).toHaveURL('/admin/settings');
  await returnTo(elsewhere);
  await expect(elsewhere.getByRole('main')).toContainText(`signed in as ${robin.email}`);
  await page.getByRole('link', { name: 'Account: Robin Vale' }).click();
  await expect(page).toHaveURL(`${server.origin}/account`);
  await expect(setting(page, 'This one')).toContainText(second.slug);

  await test.step('signing out on one host signs out of all', async () => {
    await signOut(page);
    await returnTo(sameHost);
    await expect(heading(sameHost, 'Sign in')).toBeVisible();
    await returnTo(elsewhere);
    await expect(heading(elsewhere, 'Sign in')).toBeVisible();
  });
  expect(errors).toEqual([]);

  await test.step('another account takes the place of the last', async () => {
    await signInAs(page, other);
    await expect(setting(page, 'Email address')).toContainText(other.email);
    await elsewhere.goto(`${second.origin}/admin/mc`);
    await expect(elsewhere.getByRole('banner')).toContainText('MC');

    const [{ email }, phone] = [someone(), await device(PHONE)];
    await phone.goto(`${server.origin}/login`);
    await askForMail(phone, 'Email me a link', email);
    await sameHost.goto(await actionLink(server, email, /sign-in link/));
    await expect(sameHost.getByText(`${other.email} is signed out of this browser`)).toBeVisible();
    await sameHost.getByLabel('Your name').fill('Noor Haddad');
    await button(sameHost, 'Sign in').click();
    await expect(setting(page, 'Email address')).toContainText(email);
    await returnTo(elsewhere);
    await expect(heading(elsewhere, 'You don’t have the role')).toBeVisible();
    await expect(elsewhere.getByRole('main')).toContainText(email);
  });
});

test.describe('a tab whose account was replaced from another host follows on its return', () => {
  test.beforeEach(async ({ competition, page }) => {
    await page.goto('/admin/mc');
    await signInAs(page, await competition.addStaff('mc'));
    await expect(page.getByRole('banner')).toContainText('MC');
  });

  async function replaceAccount(page: Page, server: Server, phone: Page) {
    const [{ email, name }, tab] = [someone(), await page.context().newPage()];
    await phone.goto(`${server.origin}/login`);
    await askForMail(phone, 'Email me a link', email);
    await tab.goto(await actionLink(server, email, /sign-in link/));
    await tab.getByLabel('Your name').fill(name);
    await button(tab, 'Sign in').click();
    await expect(tab).toHaveURL(`${server.origin}/record`);
    return email;
  }

  test('when it had been worked in', async ({ device, page, server }) => {
    await page.getByRole('main').click();
    await putBehind(page);
    const email = await replaceAccount(page, server, await device(PHONE));
    await returnTo(page);
    await expect(page.getByRole('main')).toContainText(`signed in as ${email}`);
  });

  test('when it is clicked in before it has its answer', async ({ device, page, server }) => {
    await putBehind(page);
    const email = await replaceAccount(page, server, await device(PHONE));
    await page.evaluate(() => addEventListener('visibilitychange', () => document.body.click()));
    await returnTo(page);
    await expect(page.getByRole('main')).toContainText(`signed in as ${email}`);
  });

  test('when it was on its way to the sign-in page', async ({ device, page, server }) => {
    const script = /LoginScreen.*\.js/;
    await page.route(script, () => undefined, { times: 1 });
    const onItsWay = page.waitForRequest(script, { timeout: 60_000 });
    const email = await replaceAccount(page, server, await device(PHONE));
    await onItsWay;
    await returnTo(page);
    await expect(page.getByRole('main')).toContainText(`signed in as ${email}`);
  });
});

test('a tab hears of a sign-in that overtook its own question', async ({
  context,
  page,
  server,
}) => {
  const [operator, other] = [await server.addOperator(), await context.newPage()];
  for (const tab of [page, other]) {
    await tab.goto(`${server.origin}/account`);
    await expect(heading(tab, 'Sign in')).toBeVisible();
  }
  // The server has answered that nobody is signed in, and the answer is slow to arrive.
  await page.evaluate(async () => {
    const { fetch } = window;
    const news = new BroadcastChannel('floorcraft.session');
    await new Promise((answered) => {
      window.fetch = async (...request) => {
        window.fetch = fetch;
        const answer = await fetch(...request);
        answered(null);
        return new Promise((arrive) => (news.onmessage = ({ data }) => data && arrive(answer)));
      };
      dispatchEvent(new Event('focus'));
    });
  });
  await signInAs(other, operator);
  await expect(page).toHaveURL(`${server.origin}/account`);
});
