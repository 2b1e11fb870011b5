import { expectAccessible, watchConsole } from './support/checks';
import { expect } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { judgedRound, test } from './support/judgedRound';
import { expectUncut, LONG_NAME } from './support/longName';

const SIX = [101, 103, 105, 107, 109, 111];

test('the phone follows a round from its start, dance by dance, to its posting', async ({
  page,
  competition,
  judge,
}) => {
  const errors = watchConsole(page);
  const round = await judgedRound(competition, judge, { dances: ['Waltz', 'Tango'] });
  const phone = await JudgePhone.open(page, judge);
  await expect(page.getByText('Semi-Final · Recall 6 from 12')).toBeVisible();
  await expect(page).toHaveURL(judge.link!);
  await expectAccessible(page);

  await round.start();
  await phone.tap(...SIX, 112, 112);
  await expect(phone.count).toHaveText('6 of 6');
  await expect(phone.status).toContainText('Saved on this phone, not sent');
  await expect(page.locator('body')).not.toContainText('Lead101');
  await expectAccessible(page);
  await phone.button('Send Waltz').click();
  await expect(phone.count).toHaveText('0 of 6');
  await expect(phone.dance('Waltz')).toHaveText('Waltz Sent');
  await phone.tap(...SIX);
  await phone.button('Send Tango').click();
  await phone.expectAllSent();
  await expectAccessible(page);
  expect(await round.counted()).toEqual(Array(2).fill({ version: 1, numbers: SIX }));

  await round.act('POST', '/post', { version: (await round.sheet()).version });
  await expect(phone.heading).toHaveText('Nothing to mark yet');
  expect(errors).toEqual([]);
});

test('a heat of 24 fits a small phone, and the count runs across heats', async ({
  page,
  onTheFloor,
}) => {
  const dances = ['Waltz', 'Tango'];
  const { phone } = await onTheFloor({ name: LONG_NAME, couples: 48, heats: 2, dances });
  await expectUncut(phone.heading.getByText(LONG_NAME));
  await expect(phone.couples).toHaveCount(24);
  const first = (await phone.couples.allTextContents()).map(Number);
  expect(first).toEqual(first.toSorted((a, b) => a - b));
  for (const target of [phone.count, phone.button('Send Waltz'), ...(await phone.couples.all())]) {
    await expect(target).toBeInViewport({ ratio: 1 });
  }
  const { width, height } = (await phone.couples.last().boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(56);

  await phone.tap(101, 148);
  await expect(phone.count).toHaveText('2 of 24');
  await expect(page.getByRole('navigation', { name: 'Heats' }).getByRole('button')).toHaveText([
    'Heat 1 1 marked',
    'Heat 2 1 marked',
  ]);
});

test('a final is ranked in order, corrected, and amended after sending', async ({
  page,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor({ couples: 6 });
  await phone.tap(103, 101, 106, 102, 105);
  await expect(phone.button('Place 1 more')).toBeDisabled();
  await phone.tap(101, 104, 101);
  await expect(phone.couple(104)).toHaveText('104 2nd');
  await expectAccessible(page);
  await phone.button('Clear').click();
  await expect(phone.count).toHaveText('0 of 6');
  await phone.button('Undo').click();
  await phone.send();
  await phone.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 1, numbers: [103, 104, 106, 102, 105, 101] }]);

  await phone.dance('Waltz').click();
  await phone.tap(103, 104, 104, 103);
  await phone.button('Send Waltz again').click();
  await phone.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 2, numbers: [104, 103, 106, 102, 105, 101] }]);
});

test('a finalist who retires mid-ranking leaves a gap, in the dances they miss', async ({
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor({ couples: 6, dances: ['Waltz', 'Tango'] });
  await phone.mark('Final', [101, 102, 103, 104, 105, 106]);
  await phone.tap(102, 103, 101);
  const before = await phone.couple(106).boundingBox();
  await round.withdraw(103, 1);
  await expect(phone.count).toHaveText('2 of 5');
  await expect(phone.status).toContainText('Withdrew, so no longer counted: 103');
  await expect(phone.couple(101)).toHaveText('101 2nd');
  expect(await phone.couple(106).boundingBox()).toEqual(before);
  await phone.tap(106, 105, 104);
  await phone.send();
  await phone.expectAllSent();
  expect((await round.counted()).map(({ numbers }) => numbers)).toEqual([
    [101, 102, 103, 104, 105, 106],
    [102, 101, 106, 105, 104],
  ]);
});

test('a blank card, too few and too many each warn, and can be sent', async ({
  page,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor({ dances: ['Waltz', 'Tango', 'Quickstep'] });
  await phone.send();
  await expect(page.getByRole('dialog', { name: 'This card is blank' })).toBeVisible();
  await expectAccessible(page);
  await phone.button('Keep marking').click();
  expect(await round.counted()).toEqual([]);

  for (const [numbers, warning] of [
    [[], 'This card is blank'],
    [[101, 102], '4 too few'],
    [[...SIX, 112], '1 too many'],
  ] as const) {
    await phone.tap(...numbers);
    await phone.send();
    await page.getByRole('dialog', { name: warning }).getByText('Send anyway').click();
  }
  await phone.expectAllSent();
  expect((await round.counted()).map(({ numbers }) => numbers.length).sort()).toEqual([0, 2, 7]);
});

test('one card covers all dances', async ({ onTheFloor }) => {
  const { phone, round } = await onTheFloor({ dances: ['Waltz', 'Tango'], cardMode: 'allDances' });
  await phone.tap(...SIX);
  await phone.button('Send card').click();
  await phone.expectAllSent();
  expect(await round.sheet()).toMatchObject({
    state: 'marked',
    cards: [{ card: { danceId: null } }],
  });
});

test('a scratch leaves a gap and moves nobody, even after a reload', async ({
  page,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await phone.tap(...SIX);
  const before = await phone.couple(112).boundingBox();
  await round.scratch(103);
  await expect(phone.count).toHaveText('5 of 6');
  await expect(phone.status).toContainText('no longer counted: 103');
  expect(await phone.couple(112).boundingBox()).toEqual(before);
  await page.reload();
  await expect(phone.couples).toHaveCount(11);
  expect(await phone.couple(112).boundingBox()).toEqual(before);
  await expectAccessible(page);

  await round.restore(103);
  await expect(phone.count).toHaveText('6 of 6');
  await round.scratch(103);
  await expect(phone.count).toHaveText('5 of 6');
  await phone.tap(112);
  await phone.send();
  await phone.expectAllSent();
  const recalled = async () =>
    (await round.sheet()).recall!.rows.filter(({ total }) => total > 0).map(({ number }) => number);
  expect(await recalled()).toEqual([101, 105, 107, 109, 111, 112]);
  await round.restore(103);
  expect(await recalled()).toEqual([...SIX, 112]);
});

test('a mark for a couple who has left the round does not block the card', async ({
  competition,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await phone.tap(...SIX, 112);
  await round.act('POST', '/stop');
  const left = (await round.sheet()).couples.find(({ number }) => number === 112)!;
  await competition.api('DELETE', `/entries/${left.entryId}`);
  await round.start();
  await expect(phone.count).toHaveText('6 of 6');
  await phone.send();
  await phone
    .dance('Waltz')
    .filter({ hasText: /Refused|Not accepted/ })
    .click();
  await phone.send();
  await expect.poll(round.counted).toEqual([{ version: 1, numbers: SIX }]);
});

test('a second round waits until the first is sent', async ({ competition, judge, onTheFloor }) => {
  const { phone } = await onTheFloor();
  await phone.tap(101);
  await (await judgedRound(competition, judge, { name: 'Gold Latin', dances: ['Rumba'] })).start();
  await expect(phone.status).toContainText('Also on the floor: Gold Latin');
  await phone.tap(...SIX.slice(1));
  await phone.button('Send Waltz').click();
  await expect(phone.heading).toHaveText('Gold Latin Semi-Final · Rumba');
});
