import type { Page } from '@playwright/test';
import { expect } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { judgedRound, test } from './support/judgedRound';

const ENTRY = /\/assets\/index-[^/]*\.js$/;
const NEEDS = ['script', 'stylesheet', 'font', 'fetch'];

/** Opens a page with its entry script held back, until everything else that the HTML names is in. */
async function openHeld(page: Page, address: string) {
  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (request, options) => {
      performance.mark((request as Request).url);
      return send(request, options);
    };
  });
  const entry = new Promise<() => Promise<void>>((resolve) => {
    void page.route(ENTRY, (route) => resolve(() => route.continue()), { times: 1 });
  });
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('#root').waitFor({ state: 'attached' });

  /** The addresses of these links that have no entry of this type in the page's timeline. */
  const without = (type: string, links: string) =>
    page
      .locator(links)
      .evaluateAll(
        (all: HTMLLinkElement[], type) =>
          all.map(({ href }) => href).filter((url) => !performance.getEntriesByName(url, type)[0]),
        type,
      );
  await expect
    .poll(() => without('resource', 'link[rel$=preload]'))
    .toEqual([expect.stringMatching(ENTRY)]);

  const later: string[] = [];
  page.on('request', (request) => {
    if (NEEDS.includes(request.resourceType())) later.push(new URL(request.url()).pathname);
  });
  return {
    run: await entry,
    async outcome() {
      await page.evaluate(() => document.fonts.ready);
      return { later, unused: await without('mark', 'link[as=fetch]'), complaints };
    },
  };
}

for (const path of ['/', '/live']) {
  test(`${path} asks for all that it needs before any script runs`, async ({
    page,
    competition,
    judge,
  }) => {
    await (await judgedRound(competition, judge)).start();
    const load = await openHeld(page, path);
    await load.run();
    await expect(page.getByRole('link', { name: /Bronze Standard/ }).first()).toBeVisible();
    expect(await load.outcome()).toEqual({ later: [], unused: [], complaints: [] });
  });
}

test('a round that starts while the script is on its way is shown', async ({
  page,
  competition,
  judge,
}) => {
  const round = await judgedRound(competition, judge);
  const load = await openHeld(page, '/live');
  await round.start();
  await load.run();
  // The schedule and the agenda are each fetched again, in either order.
  const now = page.getByRole('region', { name: 'On the floor' });
  await expect(now.getByRole('link', { name: /Bronze Standard/ })).toBeVisible();
  await expect(page.getByRole('listitem').getByText('On the floor')).toBeVisible();
});

test('a judge’s page leaves for later only the one request that needs the link’s key', async ({
  page,
  competition,
  judge,
}) => {
  await (await judgedRound(competition, judge)).start();
  const load = await openHeld(page, judge.link!);
  await load.run();
  await expect(new JudgePhone(page).couples).toHaveCount(12);
  const { later, ...rest } = await load.outcome();
  expect(rest).toEqual({ unused: [], complaints: [] });
  expect(later.filter((path) => !path.endsWith('/presence'))).toEqual([
    `/api/v1/judges/${judge.id}/session`,
  ]);
});
