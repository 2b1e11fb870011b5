import { expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, PHONE } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { test } from './support/judgedRound';
import { imitateOldestSafari } from './support/oldestSafari';
import { Dancer, mailedLink, openRegistration } from './support/register';
import { writePage } from './support/site';

test.describe('with only what iOS 15 has', () => {
  // The worker would answer with the stylesheets as they were built.
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ page }) => imitateOldestSafari(page));

  for (const couples of [6, 24]) {
    test(`a judge reads and marks ${couples} couples`, async ({ page, onTheFloor }) => {
      const { phone, round } = await onTheFloor({ couples, heats: 1 });
      const gone = () => [AbortSignal.timeout, [].toSorted, Object.groupBy].filter(Boolean).length;
      expect(await page.evaluate(gone)).toBe(0);
      const button = (await phone.couple(101).boundingBox())!;
      const number = (await phone.couple(101).locator('b').boundingBox())!;
      expect(number.width).toBeLessThan(button.width);
      expect(number.width).toBeGreaterThan(button.width / 2);

      const numbers = Array.from({ length: couples === 6 ? 6 : 12 }, (_, index) => 101 + index);
      await phone.tap(...numbers);
      await phone.send();
      await phone.expectAllSent();
      expect(await round.counted()).toEqual([{ version: 1, numbers }]);
    });
  }

  test('a dancer registers, and reads the marks', async ({ page, competition, server, judge }) => {
    const errors = watchConsole(page);
    const { event, rounds } = await competition.addEvent('Gold Latin Samba', 6);
    await openRegistration(competition);
    const [ida, email] = [new Dancer(page), `ida@${competition.slug}.test`];
    await page.goto('/register');
    await ida.introduce('Ida Brandt', email);
    await ida.button('None yet (TBA)').tap();
    await page.getByLabel('Follow', { exact: true }).check();
    await expect(page.getByLabel('Bronze Standard Tango')).toBeHidden();
    await ida.pick('Bronze', ['Standard Tango']);
    await expectNoSidewaysScroll(page);
    await ida.button('Register').tap();
    await ida.follow((await mailedLink(server.outbox, email)).link, 'Confirm');

    await writePage(competition, 'about', 'Write to desk@example.org.');
    await page.goto('/about');
    await expect(page.getByRole('link', { name: 'desk@example.org' })).toBeVisible();

    await competition.api('PATCH', '/competition', { resultsPageShown: true });
    await competition.dance(rounds[0].id, [judge, ...(await competition.addJudges(10))]);
    await competition.release(rounds[0].id);
    await page.goto(`/results/${event.id}`);
    await expect(page.getByRole('table').first()).toBeVisible();
    await expectNoSidewaysScroll(page);
    expect(errors).toEqual([]);
  });
});

test('an older browser is told so', async ({ page }) => {
  await page.addInitScript('delete window.HTMLDialogElement; delete window.BroadcastChannel');
  await page.goto('/');
  await expect(page.getByRole('heading')).toHaveText('This browser is too old');
});

test('a script that did not arrive blames the connection, and one that throws does not', async ({
  page,
}) => {
  await page.route('**/assets/LiveScreen-*.js', (route) => route.abort());
  await page.goto('/live');
  await expect(page.getByRole('main')).toContainText('Check your connection');

  await page.route('**/assets/LiveScreen-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default () => [].nothing()' }),
  );
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Something went wrong in Floorcraft itself');
});

test('a judge’s address works in another browser, and its key is in no URL or header', async ({
  page,
  device,
  judge,
  onTheFloor,
}) => {
  const sent: string[] = [];
  page.on('request', (request) => {
    sent.push(request.url().split('#')[0] + JSON.stringify(request.headers()));
  });
  const { round } = await onTheFloor({ couples: 6 });
  // As "Continue as" and the installed app open it.
  await page.goto(`/judges/${judge.id}`);
  await expect(page).toHaveURL(judge.link!);
  const key = judge.link!.split('#key=')[1];
  expect(sent.join()).toContain('referer');
  expect(sent.join()).not.toContain(key);

  const safari = await JudgePhone.visit(await device(PHONE), { link: page.url() });
  await safari.button('Use this phone').tap();
  await safari.mark('Final', [101, 102, 103, 104, 105, 106]);
  await safari.expectAllSent();
  expect(await round.counted()).toHaveLength(1);
});

test('a card cannot be dragged, unless the window is too short for it', async ({
  page,
  onTheFloor,
}) => {
  const { phone } = await onTheFloor();
  const card = page.getByRole('main').locator('> div');
  await expect(card).toHaveCSS('touch-action', 'pinch-zoom');
  await page.setViewportSize({ width: 320, height: 440 });
  await expect(card).toHaveCSS('touch-action', 'auto');
  await page.setViewportSize({ width: 640, height: 320 });
  await expect(card).toHaveCSS('touch-action', 'pinch-zoom');
  await expect(phone.button(/^Send /)).toBeInViewport({ ratio: 1 });
});

test('typing in a search box changes the address once', async ({ page, competition }) => {
  await competition.addEvent('Bronze Standard Waltz', 6);
  await page.clock.install();
  await page.goto('/live');
  const box = page.getByPlaceholder('Event or dance');
  await box.focus();
  await page.clock.pauseAt(Date.now() + 60_000);
  const changes = await page.evaluateHandle(() => {
    const addresses: unknown[] = [];
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => (addresses.push(args[2]), replace(...args));
    return addresses;
  });
  for (const key of 'bronze waltz') {
    await page.keyboard.type(key);
    await page.clock.runFor(600);
  }
  await expect(box).toHaveValue('bronze waltz');
  await page.clock.resume();
  await expect(page).toHaveURL('/live?q=bronze+waltz');
  expect(await changes.jsonValue()).toEqual(['/live?q=bronze+waltz']);
});
