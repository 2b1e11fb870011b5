import { expectAccessible } from './support/checks';
import { expect, ON_WIFI } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { test } from './support/judgedRound';

test.use(ON_WIFI);

const SIX = [101, 103, 105, 107, 109, 111];

test('taps survive a reload and a closed tab', async ({
  page,
  context,
  wifi,
  judge,
  onTheFloor,
}) => {
  const { phone } = await onTheFloor({ dances: ['Waltz', 'Tango'] });
  await phone.dance('Tango').click();
  await phone.tap(102, 104);
  await page.reload();
  await expect(phone.button('Send Tango')).toBeVisible();
  await phone.tap(106);
  await page.close();

  const tab = await context.newPage();
  wifi.drop(/^\/api\/v1\/judges\//);
  await tab.goto(`/judges/${judge.id}`);
  await expect(tab.getByRole('button', { pressed: true })).toHaveText(['102', '104', '106']);
});

test('a card and its amendment, made offline, arrive on reconnecting', async ({
  context,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await context.setOffline(true);
  await phone.mark('Semi-Final', SIX);
  await phone.dance('Waltz').click();
  await expect(phone.status).toContainText('Waiting to send');
  await phone.mark('Semi-Final', [111, 112]);
  await expect(phone.heading).toHaveText('Waiting to send');
  expect(await round.counted()).toEqual([]);

  await context.setOffline(false);
  await phone.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 2, numbers: [101, 103, 105, 107, 109, 112] }]);
  expect(await round.held()).toEqual([]);
});

test('a card whose answer is lost is sent again, and stored once', async ({ page, onTheFloor }) => {
  const { phone, round } = await onTheFloor();
  const ids: string[] = [];
  const network = await page.context().newCDPSession(page);
  network.on('Fetch.requestPaused', ({ requestId, request }) => {
    const lost = ids.push(JSON.parse(request.postData!).id) === 1;
    void (lost
      ? network.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' })
      : network.send('Fetch.continueRequest', { requestId }));
  });
  await network.send('Fetch.enable', {
    patterns: [{ urlPattern: '*/cards', requestStage: 'Response' }],
  });

  await phone.mark('Semi-Final', SIX);
  await expect.poll(() => ids.length).toBe(2);
  await phone.expectAllSent();
  expect(ids[1]).toBe(ids[0]);
  expect(await round.counted()).toEqual([{ version: 1, numbers: SIX }]);
});

test('a waiting card outlives a reload and its session, and two tabs send it once', async ({
  page,
  context,
  wifi,
  judge,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  wifi.drop(/\/cards$/);
  await phone.mark('Semi-Final', SIX);
  await page.reload();
  const other = await JudgePhone.open(await context.newPage(), judge);
  await expect(other.heading).toHaveText('Waiting to send');

  await context.clearCookies();
  await wifi.mend(page);
  await other.expectAllSent();
  await phone.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 1, numbers: SIX }]);
});

test('taps unsent at posting stay on screen, and go to the scrutineer', async ({
  page,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await phone.tap(...SIX);
  await round.postFromPaper();
  await expect(phone.status).toContainText('This round has closed');
  await page.reload();
  await expect(phone.count).toHaveText('6 of 6');
  await phone.send();
  await expect(page.getByRole('heading', { name: 'Held for the scrutineer' })).toBeVisible();
  await expect(page.getByText(SIX.join(', '))).toBeVisible();
  await expectAccessible(page);
  expect(await round.held()).toEqual([{ because: 'afterPosting', numbers: SIX }]);

  const amendments = [{ kind: 'review', cardId: (await round.sheet()).held[0].id, accept: true }];
  await round.act('POST', '/correction', { amendments, reason: 'It was sent late' });
  await expect(page.getByRole('heading', { name: 'Held for the scrutineer' })).toBeHidden();
});

test('a card that is set aside is asked for again', async ({
  page,
  wifi,
  competition,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  await phone.tap(...SIX);
  await wifi.drop(/\/cards$/);
  await phone.send();
  await round.scratch(112);
  await wifi.mend(page);
  await expect(page.getByRole('heading', { name: 'Held for the scrutineer' })).toBeVisible();

  const [held] = (await round.sheet()).held;
  await competition.api('POST', `/cards/${held.id}/review`, { accept: false });
  await expect(phone.status).toContainText('The scrutineer set your card aside');
  await phone.button('Send Waltz again').click();
  await phone.expectAllSent();
  expect(await round.counted()).toEqual([{ version: 1, numbers: SIX }]);
});

test('a final is ranked without a disqualified couple', async ({ onTheFloor }) => {
  const { phone, round } = await onTheFloor({ couples: 4 });
  await round.disqualify(102);
  await expect(phone.count).toHaveText('0 of 3');
  await expect(phone.page.getByRole('group')).toContainText('102 disqualified');
  await phone.mark('Final', [103, 101, 104]);
  await phone.expectAllSent();
  expect((await round.sheet()).state).toBe('marked');
});

test('revoking locks an open page at once', async ({ competition, judge, onTheFloor }) => {
  const { phone } = await onTheFloor();
  await competition.api('POST', `/officials/${judge.id}/link`);
  await expect(phone.heading).toHaveText('This link no longer works');
  await expect(phone.couples).toHaveCount(0);
});

test('judges who share a browser keep their own marks', async ({
  page,
  competition,
  judge,
  onTheFloor,
}) => {
  const { phone, round } = await onTheFloor();
  const [second] = await competition.addJudges(1);
  await competition.seat(round.id, [judge, second!]);
  await phone.tap(101);
  await JudgePhone.open(page, second!);
  await expect(phone.count).toHaveText('0 of 6');
  await page.goto(`/judges/${judge.id}`);
  await expect(phone.count).toHaveText('1 of 6');
});

test('with no storage and no wake lock the phone says so, and still sends', async ({
  page,
  onTheFloor,
}) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'wakeLock');
    Reflect.deleteProperty(Crypto.prototype, 'randomUUID');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const { phone, round } = await onTheFloor();
  await phone.tap(...SIX);
  await expect(phone.status).toContainText('This phone can’t save');
  await phone.send();
  await phone.expectAllSent();
  await expect(page.getByText('won’t keep the screen on')).toBeVisible();
  expect(await round.counted()).toEqual([{ version: 1, numbers: SIX }]);
});
