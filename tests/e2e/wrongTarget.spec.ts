// The screen changes while someone's eyes are on paper or the floor. Their next key must do no harm.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { TABLET } from './support/deck';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { held } from './support/held';
import { JudgePhone } from './support/judge';
import { expectCard, numpad, started } from './support/paper';
import { ScrutineerDesk } from './support/scrutineer';
import { published, semiFinal, tieForSixth } from './support/semiFinal';

test.use(LAPTOP);

/** Taps a button, and `again` in the instant that the first has gone. */
async function doubleTap(page: Page, first: RegExp, again: RegExp) {
  await expect(page.getByRole('button', { name: first }).first()).toBeEnabled();
  await page.evaluate(
    async ([first, again]) => {
      const find = (name: RegExp) =>
        [...document.querySelectorAll('button')].filter((one) => name.test(one.textContent));
      const [tapped] = find(first);
      const gone = new Promise((resolve) => {
        const watch = new MutationObserver(() => tapped.isConnected || resolve(null));
        watch.observe(document.body, { subtree: true, childList: true });
      });
      tapped.click();
      await gone;
      find(again)[0].click();
    },
    [first, again],
  );
}

test.describe('a scrutineer', () => {
  test.beforeEach(({ competition, page }) => competition.signIn(page, 'scrutineer'));

  const card = (last: number) => `101 102 103 104 105 ${last} `;

  async function typing(page: Page, round: { id: string }) {
    const desk = await ScrutineerDesk.open(page, round);
    const [press, field] = [await numpad(page), desk.dialog.getByRole('textbox')];
    await desk.press('Type a card');
    await expect(field).toBeFocused();
    return { desk, press, field, sending: (keys) => held(page, '**/cards', () => press(keys)) };
  }

  test('types on past a card that fails, and one that is slow', async ({ page, competition }) => {
    const { round, cards } = await started(competition, 12, 2);
    const { desk, press, field, sending } = await typing(page, round);

    await (await sending(`${card(106)}+${card(107)}`)).abort();
    await expect(desk.dialog.getByRole('alert')).toContainText('can’t be reached');
    await press(`+${card(108)}+`);
    await page.keyboard.type('101,102,+');
    await expect(desk.dialog).toContainText('nothing typed after it was taken');
    await expectCard(desk, 'A', 'Waltz');
    await expect(field).toHaveValue(card(106));
    await expectAccessible(page);

    // The second card is blank.
    await (await sending(`.+++${card(108)}+`)).continue();
    await expect(desk.dialog).toContainText('Saved Judge A, Waltz');
    await expect(field).toHaveValue('');
    await press('.++');
    await expect(desk.dialog).toContainText('Saved Judge A, Tango');
    expect(await cards()).toEqual(['A Tango paper: ', 'A Waltz paper: 101 102 103 104 105 106']);
  });

  test('types on past a card that has come by phone', async ({ page, competition, device }) => {
    const { round, judges, cards } = await started(competition, 12, 2);
    const { desk, press } = await typing(page, round);
    const phone = await JudgePhone.open(await device(PHONE), judges[0]);
    await phone.dance('Tango').click();
    await phone.tap(101, 102, 103, 104, 105, 107);
    await phone.button('Send Tango').click();
    await expect(desk.card('A', 'Tango')).toHaveText('In');

    await press(`${card(106)}+${card(107)}+`);
    await expect(desk.dialog).toContainText('Saved Judge A, Waltz');
    await expect(desk.dialog).toContainText('No longer needed: Judge A, Tango.');
    await press(`.${card(108)}+`);
    await expect(desk.dialog).toContainText('Saved Judge B, Waltz');
    expect(await cards()).toEqual([
      'A Tango phone: 101 102 103 104 105 107',
      'A Waltz paper: 101 102 103 104 105 106',
      'B Waltz paper: 101 102 103 104 105 108',
    ]);
  });

  test('leaves a card that is still on its way', async ({ page, competition }) => {
    const { round } = await started(competition, 12, 2);
    const { desk, sending } = await typing(page, round);
    const failing = await sending(`${card(106)}+`);
    await page.keyboard.press('Escape');
    await expect(desk.dialog).toBeHidden();
    await failing.abort();
    const failure = page.getByRole('alert').filter({ hasText: 'can’t be reached' });
    await expect(failure).toContainText(/Card of Judge A, Waltz/);

    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(desk.card('A', 'Waltz')).toHaveText('Typed');
  });

  test('scratches a couple whom the deck has just scratched, and types on', async ({
    page,
    competition,
  }) => {
    const { round, entry } = await started(competition, 12, 1);
    const desk = await ScrutineerDesk.open(page, round);
    await desk.press('Scratch or restore');
    await competition.api('PUT', `/rounds/${round.id}/scratches/${entry(105)}`);
    await expect(desk.pane).toContainText('11 couples');

    const slow = await held(page, '**/scratches**', () => desk.keypad(105));
    await page.keyboard.type('112');
    await slow.continue();
    await desk.dialog.getByRole('button', { name: 'Scratch 112' }).click();
    await expect(desk.pane).toContainText('10 couples');
    expect((await published(competition, round)).scratched.sort()).toEqual([105, 112]);
  });

  test('recalls by hand while the totals change', async ({ page, competition }) => {
    const { semi } = await semiFinal(competition);
    const { couples } = await competition.mark(semi.id, tieForSixth);
    const desk = await ScrutineerDesk.open(page, semi);
    await desk.press('Recall by hand');
    await desk.dialog.getByLabel('Reason').fill('The chairman’s decision');
    const post = desk.dialog.getByRole('button', { name: /^Post/ });
    await expect(post).toBeEnabled();

    const { entryId } = couples.find(({ number }) => number === 108)!;
    await competition.api('PUT', `/rounds/${semi.id}/scratches/${entryId}`);
    await expect(desk.dialog).toContainText('The totals have just changed');
    await expect(post).toBeDisabled();
    await desk.dialog.getByRole('button', { name: 'The selection is right' }).click();
    await post.click();
    await expect(desk.step).toHaveText('Posted: 5 recalled');
  });
});

test.describe('a doubled tap', () => {
  test.use(TABLET);

  test('on the MC’s next event releases none of it', async ({ page, competition }) => {
    const judges = await competition.addJudges(1);
    const finals = [];
    for (const name of ['Bronze Standard Waltz', 'Gold Jive']) {
      const [final] = (await competition.addEvent(name, 3)).rounds;
      await competition.dance(final.id, judges);
      finals.push(final.id);
    }
    await competition.release(finals[0]);
    await competition.signIn(page, 'mc');
    await page.goto(`/admin/mc?view=awards&final=${finals[0]}`);

    await doubleTap(page, /^Next: Gold Jive/, /^Release 3rd/);
    await page.getByRole('button', { name: 'Release 3rd place' }).click();
    await expect(page.getByRole('button', { name: 'Release 2nd place' })).toBeEnabled();
  });

  test('on the chairman’s cut decides one tie of two', async ({ page, competition }) => {
    const judges = await competition.addJudges(3);
    for (const name of ['Bronze Standard Waltz', 'Gold Jive']) {
      const [semi] = (await competition.addEvent(name, 10, { rounds: 2 })).rounds;
      await competition.seat(semi.id, judges);
      await competition.api('POST', `/rounds/${semi.id}/start`);
      await competition.mark(semi.id, tieForSixth);
    }
    await competition.signIn(page, 'chairman');
    await page.goto('/admin/chairman');
    const cut = (size: number) => page.getByRole('button', { name: `Recall ${size} ` });
    await expect(cut(5).nth(1)).toBeEnabled();

    await doubleTap(page, /^Recall 5 /, /^Recall 5 /);
    await cut(8).click();
    await expect(page.getByText('recalls 8. The scrutineer can post it.')).toBeVisible();
  });
});
