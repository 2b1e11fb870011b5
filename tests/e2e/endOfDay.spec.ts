import { expectUsable } from './support/checks';
import { DeckTablet, TABLET } from './support/deck';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { expectUncut, LONG_NAME } from './support/longName';

const RUMBA = 'Silver Latin Rumba';
const OVER = 'Every round has been danced';

test.use(TABLET);

test('the last rounds, the awards, and then every screen says that the day is over', async ({
  page,
  competition,
  device,
}) => {
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const judges = await competition.addJudges(1);
  const [rumba] = (await competition.addEvent(RUMBA, 3, { first: 201 })).rounds;
  const [semi, final] = (await competition.addEvent(LONG_NAME, 12)).rounds;
  await competition.signIn(page, 'admin');
  const dancer = await device(PHONE);
  await dancer.goto('/live');
  const announced = dancer.getByRole('region', { name: 'Just announced' });

  await test.step('the deck offers a walk-on only where there can be one', async () => {
    const deck = await DeckTablet.open(page, semi);
    await expectUncut(deck.round(/Semi-Final/).locator('b'));
    await expect(deck.button('Walk-on')).toBeVisible();
    await competition.dance(rumba.id, judges);
    await competition.release(rumba.id, 3);
    await expect(announced).toContainText('2 places still to be announced');
    await competition.dance(semi.id, judges);
    await expect(announced).toBeHidden();
    await expect(deck.title).toHaveText(`${LONG_NAME} · Final`);
    await expect(deck.button('Walk-on')).toBeHidden();
  });

  await test.step('the judge and the deck captain are told as the last round is posted', async () => {
    await competition.seat(final.id, judges);
    const phone = await JudgePhone.open(await device(PHONE), judges[0]);
    await expect(phone.heading).toHaveText('Nothing to mark yet');
    await competition.dance(final.id, judges);
    await expect(phone.heading).toHaveText(OVER);
    await expect(page.getByRole('heading', { name: OVER })).toBeVisible();
  });

  await test.step('the latest result is the one announced last, not danced last', async () => {
    await competition.release(final.id);
    await expect(announced.getByRole('heading', { level: 3 })).toHaveText(LONG_NAME);
    await competition.release(rumba.id);
    await expect(announced.getByRole('heading', { level: 3 })).toHaveText(RUMBA);
    await expect(announced.getByRole('listitem')).toHaveText([/^1st/, /^2nd/, /^3rd/]);
    await expectUsable(dancer);
    await announced.getByRole('link', { name: 'All results' }).click();
    await expect(dancer.getByRole('article').getByRole('heading')).toHaveText([RUMBA, LONG_NAME]);
  });

  await test.step('however narrow the names, “&” never has a line to itself', async () => {
    const lead = dancer.getByText('Léo Lead201 &', { exact: true });
    const line = (await lead.boundingBox())!.height;
    await lead.evaluate((name) => (name.style.width = 'min-content'));
    expect(Math.round((await lead.boundingBox())!.height / line)).toBe(2);
  });

  await page.setViewportSize(LAPTOP.viewport);
  for (const [path, words] of [
    ['mc?view=awards', 'Every award has been announced'],
    ['chairman', OVER],
    ['chairman?view=panels', OVER],
    ['scrutineer', 'Every round is posted and released'],
  ]) {
    await page.goto(`/admin/${path}`);
    await expect(page.getByRole('main')).toContainText(words);
  }
  await page.getByRole('link', { name: 'Print or download the results' }).click();
  await expect(page.getByText('2 finals posted, 2 released.')).toBeVisible();
});
