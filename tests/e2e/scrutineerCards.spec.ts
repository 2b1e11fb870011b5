import { expectAccessible } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { ScrutineerDesk } from './support/scrutineer';
import { EVENT, published, semiFinal } from './support/semiFinal';

test.describe('a scrutineer', () => {
  test.beforeEach(({ page, competition }) => competition.signIn(page, 'scrutineer'));

  test('types cards from the keypad, with instant checks', async ({ page, competition }) => {
    const { semi } = await semiFinal(competition, 1, 'Bronze Standard Waltz/Tango');
    const desk = await ScrutineerDesk.open(page, semi);
    await desk.press('Scratch or restore');
    await desk.keypad(110);
    await expect(desk.dialog.getByRole('button', { name: 'Restore' })).toBeVisible();
    await expectAccessible(page);
    await desk.leave();

    await desk.press('Type a card');
    await desk.keypad(101, 999, 110, 101);
    await expect(desk.dialog).toContainText(
      '999 is not in this round. 110 is scratched. 101 is there twice.',
    );
    await expect(desk.dialog.getByRole('button', { name: /^Save/ })).toBeDisabled();
    await expectAccessible(page);

    await desk.typeCard([101, 102, 103, 104, 105, 106]);
    await expect(desk.dialog.getByLabel('Dance').locator(':checked')).toHaveText('Tango');
    await desk.keypad(101, 102, 103, 104, 109);
    await desk.dialog.getByRole('button', { name: 'Save with 5 of 6' }).click();
    await desk.dialog.getByRole('button', { name: 'Save anyway' }).click();
    await expect(desk.card('A', 'Waltz')).toHaveText('Typed');
    await expect(desk.card('A', 'Tango')).toHaveText('5 of 6');
    await expect(desk.pane).toContainText('Judge A, Tango: It recalls 5, not 6.');

    await desk.card('A', 'Tango').click();
    await expect(desk.dialog.getByRole('textbox')).toHaveValue('101 102 103 104 109 ');
    await desk.dialog.getByRole('textbox').clear();
    await desk.dialog.getByRole('button', { name: 'Save as blank' }).click();
    await desk.dialog.getByRole('button', { name: 'Save anyway' }).click();
    await expect(desk.card('A', 'Tango')).toHaveText('Blank');
    await expect(desk.dialog).toBeHidden();
    await desk.press('Post 6 recalled');
    await expect(desk.step).toHaveText('Posted: 6 recalled');
    expect((await published(competition, semi)).recalled).toEqual([101, 102, 103, 104, 105, 106]);
  });

  test('restores a scratched couple', async ({ page, competition }) => {
    const { semi } = await semiFinal(competition);
    const desk = await ScrutineerDesk.open(page, semi);
    await desk.press('Scratch or restore');
    await desk.keypad(104);
    await expect(desk.pane).toContainText('9 couples');
    await desk.dialog.getByRole('button', { name: 'Restore' }).click();
    await expect(desk.pane).toContainText('10 couples');
    expect((await published(competition, semi)).scratched).toEqual([]);
  });

  test('keeps a scratched couple’s recall through a correction', async ({ page, competition }) => {
    const { semi } = await semiFinal(competition, 1);
    const { couples } = await competition.mark(semi.id);
    const scratch = `/rounds/${semi.id}/scratches/${couples.find(({ number }) => number === 103)!.entryId}`;
    await competition.api('PUT', scratch);
    const desk = await ScrutineerDesk.open(page, semi);
    await desk.card('A', 'Waltz').click();
    await expect(desk.dialog).toContainText('in case they are restored: 103');
    await desk.dialog.getByRole('textbox').fill('101 102 104 105 109');
    await desk.dialog.getByRole('button', { name: 'Save with 5 of 6' }).click();
    await desk.dialog.getByRole('button', { name: 'Save anyway' }).click();
    await expect(desk.dialog).toBeHidden();

    await competition.api('DELETE', scratch);
    await desk.press('Post 6 recalled');
    await expect(desk.step).toHaveText('Posted: 6 recalled');
    expect((await published(competition, semi)).recalled).toEqual([101, 102, 103, 104, 105, 109]);
  });

  test('is told of a final’s outdated card, and of a late one before releasing', async ({
    page,
    competition,
    device,
  }) => {
    const [final] = (await competition.addEvent(EVENT, 3)).rounds;
    const [judge] = await competition.addJudges(1);
    const { couples } = await competition.seat(final.id, [judge]);
    const scratch = `/rounds/${final.id}/scratches/${couples[2].entryId}`;
    await competition.api('PUT', scratch);
    await competition.api('POST', `/rounds/${final.id}/start`);
    await competition.mark(final.id);
    await competition.api('DELETE', scratch);
    const desk = await ScrutineerDesk.open(page, final);
    await expect(desk.step).toHaveText('1 card needs correcting');
    await expect(desk.list).toContainText('Waiting for A');

    const phone = await JudgePhone.open(await device(PHONE), judge);
    await phone.page.context().setOffline(true);
    await phone.mark('Final', [103]);
    await desk.press('Type a card');
    await desk.typeCard([103, 102, 101]);
    await expect(desk.dialog).toBeHidden();
    await desk.press('Post final');
    await expect(desk.button('Release all')).toBeVisible();

    await phone.page.context().setOffline(false);
    await expect(desk.step).toHaveText('1 held card to review');
    await expect(desk.button(/^Release/)).toHaveCount(0);
    await desk.button(/^Set/).click();
    await desk.press('Release all');
    await expect(desk.step).toHaveText('Released');
  });

  test('restores the only couple of a final', async ({ page, competition }) => {
    const { rounds } = await competition.addEvent(EVENT, 1);
    const desk = await ScrutineerDesk.open(page, rounds[0]);
    await desk.press('Scratch or restore');
    await desk.keypad(101);
    await expect(desk.step).toHaveText('Every couple is scratched');
    await desk.leave();
    await desk.press('Scratch or restore');
    await desk.dialog.getByRole('button', { name: 'Restore' }).click();
    await expect(desk.step).toHaveText('Choose the panel');
  });

  test('has a dialog again for a key in the same frame as Escape', async ({
    page,
    competition,
  }) => {
    const { rounds } = await competition.addEvent(EVENT, 1);
    const desk = await ScrutineerDesk.open(page, rounds[0]);
    await desk.press('Scratch or restore');
    await page.getByRole('dialog').evaluate(async (dialog: HTMLDialogElement) => {
      dialog.requestClose();
      await Promise.resolve();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'x', bubbles: true }));
      await new Promise(requestAnimationFrame);
    });
    await desk.keypad(101);
    await expect(desk.step).toHaveText('Every couple is scratched');
  });

  test('types a final’s ranking, and is told of a repeat or a gap', async ({
    page,
    competition,
  }) => {
    const [final] = (await competition.addEvent(EVENT, 4)).rounds;
    await competition.seat(final.id, await competition.addJudges(1));
    await competition.api('POST', `/rounds/${final.id}/start`);
    const desk = await ScrutineerDesk.open(page, final);

    await desk.press('Type a card');
    await desk.dialog.getByRole('button', { name: 'Options' }).click();
    await desk.dialog.getByRole('button', { name: 'Finals by place' }).click();
    await desk.keypad(103, 101, 103);
    await expect(desk.dialog).toContainText('103 is there twice.');
    await desk.dialog.getByLabel('Numbers, first place first').clear();
    await desk.keypad(103, 101, 104);
    await expect(desk.dialog.getByRole('listitem')).toHaveText([
      '1st 103',
      '2nd 101',
      '3rd 104',
      '4th',
    ]);
    await expect(desk.dialog).toContainText('3 of 4 placed');
    await expect(desk.dialog.getByRole('button', { name: 'Save card' })).toBeDisabled();
    await expectAccessible(page);

    await desk.keypad(102);
    await page.keyboard.press('Enter');
    await expect(desk.dialog).toBeHidden();
    await desk.press('Post final');
    await desk.press('Release all');
    await expect(desk.step).toHaveText('Released');
    expect((await published(competition, final)).placings).toEqual(
      [103, 101, 104, 102].map((number, index) => ({
        number,
        place: index + 1,
        rank: index + 1,
        tied: false,
        disqualified: false,
      })),
    );
  });

  test('reviews a phone’s card that meets a typed one', async ({ page, competition, device }) => {
    const { semi, judges } = await semiFinal(competition, 1);
    const phone = await JudgePhone.open(await device(PHONE), judges[0]);
    await phone.page.context().setOffline(true);
    await phone.mark('Semi-Final', [101, 102, 103, 104, 105, 109]);
    await competition.mark(semi.id);
    const desk = await ScrutineerDesk.open(page, semi);
    await expect(desk.step).toHaveText('Clean cut at 6');

    await phone.page.context().setOffline(false);
    await expect(desk.step).toHaveText('1 held card to review');
    await expect(desk.pane).toContainText('Adds 109. Drops 106.');
    await expect(desk.button(/^Post/)).toHaveCount(0);
    await expectAccessible(page);

    await desk.button('Count this card').click();
    await desk.press('Post 6 recalled');
    await expect(desk.step).toHaveText('Posted: 6 recalled');
    expect((await published(competition, semi)).recalled).toEqual([101, 102, 103, 104, 105, 109]);
  });
});
