import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import {
  Controller,
  expectToFitEveryWindow,
  Jumbotron,
  PROJECTOR,
  switchTo,
  texts,
  WINDOWS,
} from './support/stage';

/** It can stop only in the future, which a busy page may have reached meanwhile. */
const stopClock = (page: Page) =>
  expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2_000)).toPass();

test.use(PROJECTOR);

test('one phone switches each screen by itself, once its owner has signed in', async ({
  page,
  competition,
  device,
}) => {
  const name = 'Pre-Championship International Standard Waltz/Tango/Foxtrot/Quickstep';
  const { rounds } = await competition.addEvent(name, 46);
  const rumba = await competition.addEvent('Silver Latin Rumba', 3, { first: 1001 });
  await competition.seat(rounds[0].id, await competition.addJudges(1));
  await competition.api('POST', `/rounds/${rounds[0].id}/start`);
  const { email, password } = await competition.addStaff('deckCaptain');
  const main = await Jumbotron.open(page);

  const phone = await device(PHONE);
  const controller = await Controller.open(phone);
  await expect(controller.screen().getByRole('button', { name: 'Schedule' })).toBeDisabled();
  await expectAccessible(phone);
  await phone.getByRole('link', { name: 'Sign in' }).first().click();
  await phone.getByLabel('Email').fill(email);
  await phone.getByLabel('Password', { exact: true }).fill(password);
  await phone.keyboard.press('Enter');

  const key = await controller.add('Lobby');
  const lobby = await Jumbotron.open(await device({ viewport: WINDOWS[2] }), key);
  const message = 'Found: one <b>tan</b> shoe.\nAsk at the front desk.';
  await controller.say(message, 'Lobby');
  await expect(lobby.picture).toHaveText(message);
  await expectToFitEveryWindow(lobby);

  for (const [mode, words] of [
    ['Now and next', /^On the floor.*Pre-Championship/],
    ['Recalls', /Recalls will appear here/],
    ['Schedule', /^Schedule.*Now.*Silver Latin Rumba Final/],
    ['Awards', /Awards$/],
    ['QR code', /on your phone/],
    ['Heat lists', /Heat 3/],
  ] as const) {
    await controller.show(mode);
    await expect(main.picture).toHaveText(words);
    if (mode === 'QR code') {
      const { data, width, height } = PNG.sync.read(await page.screenshot());
      expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(competition.origin);
    }
    await expectToFitEveryWindow(main);
  }
  await controller.screen().getByLabel('Round').selectOption(rumba.rounds[0].id);
  await expect(main.list('Heat 1')).toHaveText(texts(rumba.numbers));
  await expect(lobby.picture).toHaveText(message);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);

  const reloads = [main, lobby].map((screen) => screen.page.waitForEvent('load'));
  await phone.getByRole('button', { name: 'Refresh all screens' }).click();
  await Promise.all(reloads);
  await expect(lobby.picture).toHaveText(message);

  await test.step('a screen keeps its address when renamed, and falls back to the main one when removed', async () => {
    await controller.screen('Lobby').getByRole('button', { name: 'Edit' }).click();
    await phone.getByLabel('Name').fill('Foyer');
    await phone.keyboard.press('Enter');
    await expect(lobby.page).toHaveTitle(/Foyer/);
    await controller.screen('Foyer').getByRole('button', { name: 'Edit' }).click();
    await phone.getByRole('button', { name: 'Remove' }).click();
    await phone.getByRole('button', { name: 'Remove screen' }).click();
    await expect(lobby.page.getByRole('status')).toContainText('No such screen');
    await expect(lobby.list('Heat 1')).toHaveText(texts(rumba.numbers));
    await expect(phone.getByText('Removed Foyer.')).toBeVisible();
    await expect(phone.getByRole('button', { name: 'Undo' })).toHaveCount(0);
  });
});

test('with six large rounds just posted, any number appears within 20 seconds', async ({
  page,
  competition,
}) => {
  test.slow();
  await page.clock.install();
  const hall = await Jumbotron.open(page);
  const judges = await competition.addJudges(1);
  const expected: string[] = [];
  const sizes = { Waltz: 120, Tango: 80, Foxtrot: 80, Quickstep: 60, Rumba: 38, Jive: 12 };
  for (const [dance, recallSize] of Object.entries(sizes)) {
    const name = `Newcomer International ${dance}`;
    const { rounds, numbers } = await competition.addEvent(name, recallSize + 30);
    await competition.api('PATCH', `/rounds/${rounds[0].id}`, { recallSize });
    await competition.dance(rounds[0].id, judges);
    expected.push(...numbers.slice(0, recallSize).map((n) => `Recalled in ${name}: ${n}`));
  }
  await expect(hall.list('Recalled in Newcomer International Jive')).toHaveCount(12);
  await stopClock(page);

  const STEP_MS = 500;
  const glances: string[][] = [];
  let smallest = Infinity;
  for (let elapsed = 0; elapsed < 45_000; elapsed += STEP_MS) {
    const cells = await hall.picture.locator('li').evaluateAll((items) =>
      items.map((item) => ({
        text: `${item.parentElement!.ariaLabel}: ${item.textContent}`,
        size: parseFloat(getComputedStyle(item).fontSize),
      })),
    );
    glances.push(cells.map(({ text }) => text));
    smallest = Math.min(smallest, ...cells.map(({ size }) => size));
    expect(await hall.cutOff()).toEqual([]);
    await page.clock.runFor(STEP_MS);
  }
  // Whenever a dancer looks up, the next 20 seconds hold their number.
  const span = 20_000 / STEP_MS;
  for (let start = 0; start + span <= glances.length; start++) {
    const seen = new Set(glances.slice(start, start + span).flat());
    const missed = expected.filter((number) => !seen.has(number));
    expect(missed, `from ${start * STEP_MS} ms`).toEqual([]);
  }
  expect(smallest).toBeGreaterThan(PROJECTOR.viewport.height / 20);

  await test.step('a hundred pages leave nothing behind', async () => {
    const browser = await page.context().newCDPSession(page);
    const heldAfter = async (pages: number) => {
      for (let turn = 0; turn < pages; turn++) await page.clock.runFor(3_600);
      await browser.send('HeapProfiler.collectGarbage');
      return browser.send('Memory.getDOMCounters');
    };
    const [before, after] = [await heldAfter(12), await heldAfter(100)];
    // The allowance is the largest page; a leak would be of a hundred pages.
    expect(after.nodes).toBeLessThan(before.nodes + 300);
    expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners + 30);
  });
});

test('left alone, a screen keeps its picture through an outage and then catches up', async ({
  page,
  context,
  competition,
  server,
}) => {
  const { rounds, numbers } = await competition.addEvent('Bronze Standard Waltz', 12);
  const judges = await competition.addJudges(1);
  await switchTo(competition, { mode: 'message', text: 'Welcome, all' });
  await page.addInitScript(() => {
    navigator.wakeLock.request = async (type) => {
      Object.assign(window, { awake: type });
      return Object.assign(new EventTarget(), { release() {} }) as WakeLockSentinel;
    };
  });
  const hall = await Jumbotron.open(page);
  const note = page.getByRole('status');
  await expect.poll(() => page.evaluate('window.awake')).toBe('screen');
  let reloaded = false;
  page.on('load', () => (reloaded = true));

  await test.step('the network goes', async () => {
    await context.setOffline(true);
    await expect(note).toHaveText('Reconnecting…');
    await switchTo(competition, { mode: 'message', text: 'Lunch' });
    await expect(hall.picture).toHaveText('Welcome, all');
    await context.setOffline(false);
    await expect(hall.picture).toHaveText('Lunch');
  });

  await test.step('the server restarts', async () => {
    const picture = await hall.picture.elementHandle();
    await server.restart();
    expect(await picture!.evaluate((element) => element.isConnected)).toBe(true);
    await switchTo(competition, { mode: 'recalls' });
    await competition.dance(rounds[0].id, judges);
    await expect(hall.picture).toContainText('Recalled to the Final', { timeout: 30_000 });
    await expect(note).toBeEmpty();
    await expect(hall.list('Recalled in Bronze Standard Waltz')).toHaveText(
      texts(numbers.slice(0, 6)),
    );
  });

  await test.step('an answer cannot be drawn, and the next one can', async () => {
    await switchTo(competition, { mode: 'schedule' });
    await expect(hall.list('Schedule')).toHaveCount(1);
    await page.route('**/api/v1/times*', (route) => route.fulfill({ json: { revision: 0 } }));
    const failure = page.waitForEvent('console', (line) => line.text().includes('TypeError'));
    await competition.api('POST', '/plan/edits', {
      version: (await competition.api('GET', '/plan')).version,
      edit: { kind: 'addInterval', interval: 'break', title: 'Tea', minutes: 5, beforeId: null },
    });
    await failure;
    await expect(hall.list('Schedule').first()).toContainText('Bronze Standard Waltz');
    await page.unrouteAll();
    await competition.addEvent('Silver Latin Rumba', 3, { first: 201 });
    await expect(hall.picture).toContainText('Silver Latin Rumba');
  });
  expect(reloaded).toBe(false);
});
