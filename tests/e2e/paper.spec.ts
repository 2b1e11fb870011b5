import { expectAccessible, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { expectCard, numpad, started } from './support/paper';
import { ScrutineerDesk } from './support/scrutineer';

test.use(LAPTOP);

test('a recall on paper and phones is typed from the keypad alone', async ({
  page,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  const { round, judges, tango, entry, rule, cards } = await started(competition, 12, 3);
  await rule({ kind: 'noShow', entryId: entry(112) });
  await rule({ kind: 'droppedCard', judgeId: judges[1].id, danceId: tango });
  const phone = await JudgePhone.open(await device(PHONE), judges[1]);
  await phone.mark('Semi-Final', [101, 102, 103, 104, 105, 106]);
  await expect.poll(cards).toHaveLength(1);
  await competition.signIn(page, 'scrutineer');
  const desk = await ScrutineerDesk.open(page, round);
  await expect(desk.list).toContainText('Waiting for A C');
  const press = await numpad(page);
  await desk.press('Type a card');
  await expectCard(desk, 'A', 'Waltz');

  await press('101 99 112 101 102 +');
  await expect(desk.dialog).toContainText(
    '99 is not in this round. 112 is scratched. 101 is there twice.',
  );
  await expectAccessible(page);
  await press('---103 104 105 107 -');
  await expect(desk.dialog.getByRole('textbox')).toHaveValue('101 102 103 104 105 ');

  // What is typed while a card is still on its way belongs to the next.
  let letThrough = () => {};
  const typedAhead = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/cards', (route) => typedAhead.then(() => route.continue()), { times: 1 });
  await press('106 +101 102 103 104 105 106 107 ');
  letThrough();
  await expect(desk.dialog).toContainText('Saved Judge A, Waltz');
  await expectCard(desk, 'A', 'Tango');
  await press(' + ');
  await expect(desk.dialog).toContainText('It recalls 7, not 6.');
  await press('+');
  await expect(desk.dialog).toContainText('Saved Judge A, Tango');

  // Judge B's Waltz came by phone, and their Tango is dropped.
  await expectCard(desk, 'C', 'Waltz');
  await press('*/');
  await expectCard(desk, 'A', 'Tango');
  await expect(desk.dialog).toContainText('Correct a card');
  await press('/');
  await expectCard(desk, 'C', 'Tango');
  expect(errors).toEqual([]);

  await page.route('**/cards', (route) => route.abort(), { times: 1 });
  await press('101 102 103 104 105 108 +');
  await expect(desk.dialog.getByRole('alert')).toContainText('can’t be reached');
  await expectCard(desk, 'C', 'Tango');
  await press('.+');
  await expect(desk.dialog).toContainText('Saved Judge C, Tango');

  await press('111 ,-101 102 103 104 105 106  ');
  await expect(desk.dialog).toBeHidden();
  await expect(desk.step).toHaveText('Clean cut at 6');
  expect(await cards()).toEqual([
    'A Tango paper: 101 102 103 104 105 106 107',
    'A Waltz paper: 101 102 103 104 105 106',
    'B Waltz phone: 101 102 103 104 105 106',
    'C Tango paper: 101 102 103 104 105 108',
    'C Waltz paper: 101 102 103 104 105 106',
  ]);
});

test('a final is typed twice, as it was printed or by place', async ({ page, competition }) => {
  const { round, tango, entry, rule, cards } = await started(competition, 4, 2);
  await competition.signIn(page, 'scrutineer');
  const desk = await ScrutineerDesk.open(page, round);
  const press = await numpad(page);
  const field = desk.dialog.getByRole('textbox');
  await desk.press('Type a card');
  await expect(field).toBeFocused();

  await press('.*2 3 3 ');
  await expect(desk.dialog).toContainText('3rd is given twice.');
  await press('-1 4 ');
  await expect(desk.dialog.getByRole('listitem')).toHaveText(['101 2', '102 3', '103 1', '104 4']);
  await press('+');
  await expect(desk.dialog).toContainText('Second typing');
  await expect(field).toHaveValue('');
  await expect(desk.dialog.getByRole('listitem')).toHaveText(['101', '102', '103', '104']);

  // Typing on, unaware of the difference, settles nothing.
  await press('3 2 1 4 +1 2 3 4 +');
  await expect(desk.dialog.locator('tbody tr')).toHaveText(['1012nd3rd', '1023rd2nd']);
  await expectAccessible(page);
  expect(await cards()).toEqual([]);
  await press('/+');
  await expect(desk.dialog).toContainText('Saved Judge A, Waltz');

  await press('1 2 ');
  await rule({ kind: 'withdrawal', entryId: entry(102), danceIds: [tango] });
  await expect(desk.dialog).toContainText('The couples in this dance changed.');
  await expect(desk.dialog.getByRole('listitem')).toHaveText(['101', '102 Out', '103', '104']);
  await press('3 1 2 +3 1 2 +');
  await expect(desk.dialog).toContainText('Saved Judge A, Tango');
  await press('./..');
  await expect(desk.dialog).toBeHidden();

  await page.reload();
  await desk.press('Type a card');
  await expect(desk.dialog.getByLabel('Numbers, first place first')).toBeFocused();
  await press('104 103 102 101 +104 103 101 102 +*+');
  await expect(desk.dialog).toContainText('Saved Judge B, Waltz');
  await press('102 ');
  await expect(desk.dialog).toContainText('102 has withdrawn.');
  await press('-101 104 103 +101 104 103 +');
  await expect(desk.dialog).toBeHidden();
  expect(await cards()).toEqual([
    'A Tango paper: 103 104 101',
    'A Waltz paper: 103 101 102 104',
    'B Tango paper: 101 104 103',
    'B Waltz paper: 104 103 101 102',
  ]);

  await page.goto(`/print-sheets?round=${round.id}`);
  const sheets = page.getByRole('article');
  await expect(sheets.nth(0).locator('tbody tr')).toHaveText(['101', '102', '103', '104']);
  await expect(sheets.nth(1)).toContainText('Tango · Place 3 couples');
  await expect(sheets.nth(1).locator('tbody tr')).toHaveText(['101', '103', '104']);
});
