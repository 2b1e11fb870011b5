// A second tap must miss what the first put under the finger. The page's clock is held, and moved by hand.

import type { Locator, Page } from '@playwright/test';
import { DeckTablet, TABLET } from './support/deck';
import { expect } from './support/fixtures';
import { test } from './support/judgedRound';
import { enterTeams } from './support/money';
import { Roster } from './support/roster';
import { Settings } from './support/settings';

test.beforeEach(({ page }) => page.clock.install());

const holdClock = async (page: Page) =>
  page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

/** Touches the middle of a target `times` over, 200 ms apart, whatever has come there. */
async function touch(target: Locator, times = 1) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  for (let tap = 0; tap < times; tap++) {
    if (tap > 0) await page.clock.runFor(200);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

test('one row is removed, and not the one that slid up', async ({ page, competition }) => {
  const organizers = ['Ada', 'Bo'].map((name) => ({ name, role: '' }));
  await competition.api('PUT', '/organizers', { organizers });
  await competition.signIn(page, 'admin');
  await page.setViewportSize(TABLET.viewport);
  const settings = await Settings.open(page, 'organizers');
  await expect(settings.button('Remove Ada')).toBeVisible();
  await holdClock(page);

  await touch(settings.button('Remove Ada'), 2);
  await expect(settings.field('Name of organizer 1')).toHaveValue('Bo');
});

test('Drop drops one event', async ({ page, competition }) => {
  await enterTeams(competition);
  const roster = await Roster.open(page, competition);
  await roster.dancers.filter({ hasText: 'Marchand' }).click();
  const drops = page.getByRole('button', { name: /^Drop Bronze/ });
  await expect(drops).toHaveCount(2);
  await holdClock(page);

  await touch(roster.button('Drop Bronze Standard Waltz'), 2);
  await page.clock.runFor(500);
  await touch(roster.button('Drop'), 2);
  await page.clock.resume();
  await roster.expectOutcome('Dropped Bronze Standard Waltz');
  await expect(roster.dialog).toBeHidden();
  await expect(drops).toHaveAccessibleName('Drop Bronze Latin Rumba');
  const { people } = await competition.api('GET', '/roster');
  expect(people.find(({ person }) => person.lastName === 'Marchand').entries).toBe(1);
});

test('a check-in stands, and a scratch checks nobody in', async ({ page, competition }) => {
  await competition.addEvent('Bronze Standard Waltz', 6);
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page);
  await expect(deck.couple(101)).toBeVisible();
  await holdClock(page);

  await touch(deck.couple(101), 2);
  await touch(deck.couple(102));
  await touch(deck.button('Options for 106'));
  await page.clock.runFor(500);
  await touch(deck.dialog.getByRole('button', { name: 'Scratch', exact: true }), 2);
  await page.clock.resume();
  await expect(deck.couple(106)).toContainText('Scratched');
  await expect(page.getByRole('button', { name: /^10\d /, pressed: true })).toHaveText([
    /^101/,
    /^102/,
  ]);
});

test('a judge’s quick marks all count, and Send sends one card', async ({ page, onTheFloor }) => {
  const { phone } = await onTheFloor({ dances: ['Waltz', 'Tango'] });
  await expect(phone.couple(101)).toBeVisible();
  await holdClock(page);

  for (const number of [101, 102, 103, 104, 105, 106]) await touch(phone.couple(number));
  await expect(phone.count).toHaveText('6 of 6');
  await touch(phone.button('Send Waltz'), 2);
  await page.clock.resume();
  await expect(phone.dance('Waltz')).toHaveText('Waltz Sent');
  await expect(page.getByText('This card is blank')).toBeHidden();
});
