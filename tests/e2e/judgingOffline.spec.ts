import { expectAccessible } from './support/checks';
import { expect, ON_WIFI } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { judgedRound, test } from './support/judgedRound';

test.use(ON_WIFI);

const SIX = [101, 103, 105, 107, 109, 111];

test('offline from mid-heat, a judge reloads, marks on, and outlasts the session', async ({
  page,
  context,
  wifi,
  competition,
  judge,
  onTheFloor,
}) => {
  const next = await judgedRound(competition, judge, { name: 'Gold Latin', dances: ['Rumba'] });
  await judgedRound(competition, judge, { name: 'Silver Smooth' });
  const { phone, round } = await onTheFloor();
  await phone.installed();
  await phone.tap(101, 103, 105);

  wifi.drop();
  await phone.tap(107);
  await page.reload();
  await expect(phone.count).toHaveText('4 of 6');
  await phone.mark('Semi-Final', [109, 111]);
  await expect(phone.heading).toHaveText('Waiting to send');
  await expectAccessible(page);

  await next.start();
  await phone.button('It’s on the floor: mark it').click();
  await expect(phone.status).toContainText('Not seen to start');
  await phone.tap(102, 104, 106);
  await page.close();

  const app = new JudgePhone(await context.newPage());
  await app.page.goto('/judges?resume');
  await expect(app.heading).toHaveText('Gold Latin Semi-Final · Rumba');
  await app.mark('Semi-Final', [108, 110, 112]);
  await expect(app.heading).toHaveText('Waiting to send');
  expect([await round.counted(), await next.counted()]).toEqual([[], []]);

  await context.clearCookies();
  await wifi.mend(app.page);
  await app.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 1, numbers: SIX }]);
  expect(await next.counted()).toEqual([{ version: 1, numbers: SIX.map((n) => n + 1) }]);
  expect([await round.held(), await next.held()]).toEqual([[], []]);
});

test('the app installs, opens on a hanging network, and takes a new build between rounds', async ({
  page,
  context,
  wifi,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await phone.installed();
  const browser = await context.newCDPSession(page);
  const manifest = await browser.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(manifest.data!)).toMatchObject({ start_url: '/judges?resume' });

  wifi.hang();
  await page.reload({ waitUntil: 'commit' });
  await phone.tap(101, 103);
  await wifi.mend(page);
  await page.reload();

  let loads = 0;
  page.on('load', () => (loads += 1));
  const first = await page.evaluateHandle(() => navigator.serviceWorker.controller!);
  wifi.release('/judges-worker.js', (script) => script.replace('"id":"', '"id":"next'));
  await expect.poll(() => first.evaluate(({ state }) => state)).toBe('redundant');
  await phone.installed();
  await phone.tap(...SIX.slice(2));
  expect(loads).toBe(0);
  await phone.send();
  await expect.poll(() => loads).toBe(1);
  await phone.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 1, numbers: SIX }]);

  const tab = await context.newPage();
  expect((await tab.goto('/judges'))!.fromServiceWorker()).toBe(true);
  await expect(tab.getByRole('link', { name: 'Continue as Judge 1' })).toBeVisible();
  expect((await tab.goto('/live'))!.fromServiceWorker()).toBe(false);
});

test('an installation or an update that loses a request is tried again, with the stream up', async ({
  page,
  wifi,
  judge,
}) => {
  // The worker fetches this page, and the judge's link does not.
  const KEPT_PAGE = /^\/judges$/;
  // More than the stream's coming and going would start.
  const loseThree = async () => {
    for (let lost = 0; lost < 3; lost++) await wifi.dropped();
    wifi.relent();
  };
  wifi.drop(KEPT_PAGE);
  const [phone] = await Promise.all([JudgePhone.open(page, judge), loseThree()]);
  await phone.installed();
  await expect(page.getByText('This page now opens without a network too.')).toBeVisible();

  wifi.release('/judges-worker.js', (script) => script.replace('"id":"', '"id":"next'));
  wifi.drop(KEPT_PAGE);
  await Promise.all([page.waitForEvent('load', { timeout: 60_000 }), loseThree()]);
});

test('a phone that returns after its paper card was posted overwrites nothing', async ({
  page,
  context,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await context.setOffline(true);
  await phone.mark('Semi-Final', SIX);
  await round.postFromPaper();

  await context.setOffline(false);
  await expect(page.getByText('It arrived after the result was posted.')).toBeVisible();
  expect(await round.held()).toEqual([{ because: 'afterPosting', numbers: SIX }]);
  expect(await round.counted()).toEqual([{ version: 1, numbers: [101, 102, 103, 104, 105, 106] }]);
});
