import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { countBuzzes, setHidden, sleep, wake } from './support/dancersPhone';
import { expect, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { inDays } from './support/site';

const WALTZ = 'Bronze Standard Waltz';
const JIVE = 'Gold Latin Jive';
const TANGO = 'Silver Standard Tango';
const MINUTE = 60_000;

const region = (page, name) => page.getByRole('region', { name, exact: true });
const onDeck = (page) => page.getByRole('alert', { name: 'On deck' });

async function edit(competition, edit) {
  const { version } = await competition.api('GET', '/plan');
  return competition.api('POST', '/plan/edits', { version, edit });
}

async function putInOrder(competition, rounds) {
  // From the last backwards, so that no step puts a final before its semi-final.
  let beforeId = null;
  for (const { id } of [...rounds].reverse()) {
    await edit(competition, { kind: 'move', itemIds: [id], beforeId });
    beforeId = id;
  }
}

async function start(competition, round, judges) {
  await competition.seat(round.id, judges);
  await competition.api('POST', `/rounds/${round.id}/start`);
}

async function finish(competition, round) {
  const { version } = await competition.mark(round.id);
  await competition.api('POST', `/rounds/${round.id}/post`, { version });
}

test('a parent follows a dancer and a school, and is told when they are on deck', async ({
  competition,
  device,
}) => {
  const school = 'St. Olaf A/B 100%';
  const judges = await competition.addJudges(3);
  const [semi, final] = (await competition.addEvent(WALTZ, 12)).rounds;
  await competition.api(
    'POST',
    '/entries/import',
    `Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School
${JIVE},201,Ari,Stone,${school},Mei,Park,${school}
${JIVE},202,Tom,Reed,Northfield,Ida,Moss,${school}
${JIVE},203,Ben,Hale,Northfield,Una,Frost,Northfield`,
  );
  await edit(competition, { kind: 'generateRounds' });
  const { rounds } = await competition.api('GET', '/schedule');
  const jive = rounds.find(({ eventId }) => eventId !== semi.eventId);
  await putInOrder(competition, [semi, jive, final]);

  const phone = await device(PHONE);
  const errors = watchConsole(phone);
  const buzzes = await countBuzzes(phone);
  await phone.goto('/competitors');
  await phone.getByLabel('Search the competitors').fill('follow102');
  await phone.getByRole('link', { name: /Zoë Follow102/ }).tap();
  await expect(region(phone, 'My day')).toContainText(`${WALTZ} Semi-Final · Up next`);
  await phone.getByRole('button', { name: 'Follow on this device' }).tap();
  await expectAccessible(phone);

  await phone.goto('/');
  const day = region(phone, 'Your day');
  await expect(day).toContainText('Zoë Follow102');
  await day.getByRole('button', { name: 'Follow another' }).tap();
  await phone.keyboard.type('olaf');
  await day.getByRole('button', { name: /The whole school/ }).tap();
  await expect(day.getByRole('article').getByRole('listitem')).toHaveText([/^201/, /^202/]);
  await expect(onDeck(phone)).toBeHidden();

  await start(competition, semi, judges);
  await expect(onDeck(phone)).toContainText(`On deck: 201, 202 ${JIVE} · Final`);
  await expect(phone).toHaveTitle(/^On deck: 201, 202 · /);
  await expect.poll(buzzes).toBe(1);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);

  await day.getByRole('link', { name: 'The school’s whole day' }).tap();
  await expect(region(phone, 'Still dancing')).toContainText('Final · On deck');
  await finish(competition, semi);
  await start(competition, jive, judges);
  await expect(phone).toHaveTitle(`On deck: 102 · ${school} · ${competition.name}`);
  await expect.poll(buzzes).toBe(2);

  await finish(competition, jive);
  await competition.release(jive.id);
  await phone.reload();
  await expect(region(phone, 'Results so far').getByRole('listitem')).toHaveText([
    /^201 Ari Stone & Mei Park 1st/,
    /^202 Tom Reed & Ida Moss 2nd/,
  ]);
  await expectAccessible(phone);

  await phone.goto('/live');
  await expect(day).toContainText('Final · On deck Recalled');
  await day.getByRole('button', { name: 'Unfollow Zoë Follow102' }).tap();
  await expect(onDeck(phone)).toBeHidden();
  await expect(phone).toHaveTitle(`Live · ${competition.name}`);
  expect(errors).toEqual([]);
});

test('a phone sleeps through three rounds and a restart, and catches up', async ({
  server,
  competition,
  device,
}) => {
  const judges = await competition.addJudges(3);
  const [waltzSemi, waltzFinal] = (await competition.addEvent(WALTZ, 12)).rounds;
  const [tangoSemi, tangoFinal] = (await competition.addEvent(TANGO, 12)).rounds;
  const [jive] = (await competition.addEvent(JIVE, 4)).rounds;
  await putInOrder(competition, [waltzSemi, tangoSemi, jive, waltzFinal, tangoFinal]);

  const phone = await device(PHONE);
  await phone.clock.install();
  await phone.goto('/live');
  await phone.getByLabel('Your number or name').fill('102');
  await phone.getByRole('button', { name: /Lead102/ }).tap();
  const line = (name) => region(phone, 'Your day').getByRole('listitem').filter({ hasText: name });
  await expect(line(JIVE)).toContainText('After 2 rounds');
  let loads = 0;
  phone.on('load', () => loads++);

  await sleep(phone);
  await competition.dance(waltzSemi.id, judges);
  await competition.dance(tangoSemi.id, judges, (numbers) => numbers.reverse());
  await server.restart();
  await competition.dance(jive.id, judges);
  await competition.release(jive.id);
  await expect(line(JIVE)).toContainText('After 2 rounds');

  await wake(phone);
  await expect(line(WALTZ)).toContainText('Final · On deck Recalled');
  await expect(line(TANGO)).toContainText('Not recalled');
  await expect(line(JIVE)).toContainText('2nd');
  await expect(phone).toHaveTitle(/^On deck: 102/);

  await test.step('behind another tab, the title keeps up', async () => {
    await setHidden(phone, true);
    await start(competition, waltzFinal, judges);
    await phone.clock.fastForward(MINUTE);
    await expect(phone).toHaveTitle(/^Live/);
  });
  expect(loads).toBe(0);

  await test.step('the page of the lead who wears the number knows it is followed', async () => {
    const { couples } = await competition.api('GET', '/couples');
    await phone.goto(`/competitors/${couples.find(({ number }) => number === 102).lead.id}`);
    await phone.getByRole('button', { name: 'Unfollow', exact: true }).tap();
    await expect(phone.getByRole('button', { name: 'Follow on this device' })).toBeVisible();
  });
});

test('the day runs 25 minutes ahead: estimates move, and a pinned session stays', async ({
  competition,
  device,
}) => {
  // Mid-morning there whenever this runs, so that the day does not straddle midnight.
  const hoursEast = ((9 - new Date().getUTCHours() + 36) % 24) - 12;
  const timeZone = `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`;
  const wall = (instant) => new Date(instant + hoursEast * 60 * MINUTE).toISOString().slice(0, 19);
  const clock = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone });
  await competition.api('PATCH', '/competition', { timeZone, settings: { autoAssignTimes: true } });

  const judges = await competition.addJudges(3);
  const [waltz] = (await competition.addEvent(WALTZ, 6, { first: 201 })).rounds;
  const [tango] = (await competition.addEvent(TANGO, 6)).rounds;
  const [jive] = (await competition.addEvent(JIVE, 6)).rounds;
  await putInOrder(competition, [waltz, tango, jive]);
  const morning = (Math.round(Date.now() / MINUTE) + 25) * MINUTE;
  const afternoon = morning + 240 * MINUTE;
  const add = (fields) => edit(competition, { kind: 'addInterval', ...fields });
  await add({ interval: 'session', title: 'Morning', at: wall(morning), beforeId: waltz.id });
  await add({ interval: 'break', title: 'Lunch', minutes: 45, beforeId: jive.id });
  await add({ interval: 'session', title: 'Afternoon', at: wall(afternoon), beforeId: jive.id });

  const phone = await device(PHONE, { timezoneId: 'Asia/Kathmandu' });
  await phone.goto('/');
  await phone.getByLabel('Your number or name').fill('102');
  await phone.getByRole('button', { name: /Lead102/ }).tap();
  await phone.getByRole('link', { name: 'Whole schedule' }).tap();
  const lines = region(phone, 'Schedule').getByRole('listitem');
  await expect(lines).toContainText([
    `${clock.format(morning)} Morning`,
    `${clock.format(morning)} ${WALTZ}`,
    TANGO,
    'Lunch 45 min',
    `${clock.format(afternoon)} Afternoon`,
    `${clock.format(afternoon)} ${JIVE}`,
  ]);
  const timeOf = async (name) => {
    const line = region(phone, 'Your day').getByRole('listitem').filter({ hasText: name });
    return Date.parse(await line.locator('time').getAttribute('datetime'));
  };
  const planned = await timeOf(TANGO);
  await expect(onDeck(phone)).toBeHidden();

  await start(competition, waltz, judges);
  await expect(region(phone, 'On the floor')).toContainText(/2[45] min ahead/);
  // The pin was rounded to a minute, and the test has taken some seconds since.
  expect(Math.abs(planned - (await timeOf(TANGO)) - 25 * MINUTE)).toBeLessThan(1.5 * MINUTE);
  expect(await timeOf(JIVE)).toBe(afternoon);
  await expect(onDeck(phone)).toContainText(TANGO);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
});

test('weeks ahead, the hall is told the day, and a judge their first time', async ({
  competition,
  device,
}) => {
  const settings = { autoAssignTimes: true };
  await competition.api('PATCH', '/competition', { timeZone: 'America/New_York', settings });
  const [judge] = await competition.addJudges(1);
  const [waltz] = (await competition.addEvent(WALTZ, 6)).rounds;
  await competition.seat(waltz.id, [judge]);
  const date = inDays(30);
  const morning = { interval: 'session', title: 'Morning', at: `${date}T09:05:00` };
  await edit(competition, { kind: 'addInterval', ...morning, beforeId: waltz.id });

  const phone = await device(PHONE);
  await phone.goto('/live');
  const day = new Date(date).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });
  await expect(region(phone, 'On the floor')).toContainText(`It starts on ${day.slice(0, -6)}.`);

  await JudgePhone.open(phone, judge);
  await expect(phone.locator('time')).toHaveText(`${day.slice(0, 3)} 9:05 AM`);
  await expectAccessible(phone);
});

test('the live page names floors, and obeys the event settings', async ({ page, competition }) => {
  const [semi, final] = (await competition.addEvent(WALTZ, 12)).rounds;
  const [jive] = (await competition.addEvent(JIVE, 4, { first: 201 })).rounds;
  await putInOrder(competition, [semi, final, jive]);
  const set = (settings) => competition.api('PATCH', '/competition', { settings });

  await page.goto('/live');
  const schedule = region(page, 'Schedule');
  const lines = schedule.getByRole('listitem');
  await expect(schedule.locator('[data-level]')).toHaveCount(3);
  await set({ showScheduleIndex: true, hideLevelIcons: true, highlightOtherRoundsInEvent: true });
  await expect(lines).toContainText([`1 ${WALTZ}`, `2 ${WALTZ}`, `3 ${JIVE}`]);
  await expect(schedule.locator('[data-level]')).toHaveCount(0);
  await lines.first().getByRole('link').focus();
  await expect(lines.nth(1)).not.toHaveCSS('box-shadow', 'none');
  await expect(lines.nth(2)).toHaveCSS('box-shadow', 'none');

  await edit(competition, { kind: 'addFloor', name: 'Gallery' });
  const { floors } = await competition.api('GET', '/schedule');
  const floorId = floors.find(({ name }) => name === 'Gallery').id;
  await edit(competition, { kind: 'move', itemIds: [jive.id], beforeId: null, floorId });
  await schedule.getByLabel('Floor').selectOption('Gallery');
  await expect(lines).toHaveText([/Jive Final · Gallery/]);

  await set({ hideLiveSchedule: true });
  await expect(schedule).toBeHidden();
  await expect(region(page, 'Up next').getByRole('listitem')).toHaveText([/Semi-Final/, /Jive/]);

  await Promise.all([page.waitForEvent('load'), competition.api('POST', '/screens/refresh')]);
});
