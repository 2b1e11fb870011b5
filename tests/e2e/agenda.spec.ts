import { expectAccessible } from './support/checks';
import { TABLET } from './support/deck';
import { expect, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { Jumbotron, McTablet, PROJECTOR, switchTo } from './support/stage';

const [WALTZ, TANGO, JIVE, RUMBA, SAMBA] = [
  'Bronze Standard Waltz',
  'Silver Standard Tango',
  'Gold Latin Jive',
  'Bronze Latin Rumba',
  'Silver Latin Samba',
];

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function edit(competition, edit) {
  const { version } = await competition.api('GET', '/plan');
  return competition.api('POST', '/plan/edits', { version, edit });
}

/** A straight final for each name, in order, each with couples of its own. */
async function finals(competition, names) {
  const rounds = [];
  for (const [index, name] of names.entries()) {
    rounds.push((await competition.addEvent(name, 4, { first: 101 + index * 100 })).rounds[0]);
  }
  return rounds;
}

async function scratchAll(competition, round) {
  const { couples } = await competition.api('GET', `/rounds/${round.id}/sheet`);
  const entryIds = couples.map(({ entryId }) => entryId);
  await competition.api('POST', `/rounds/${round.id}/scratches`, { entryIds, scratched: true });
}

test.use(PROJECTOR);

test('the day passes over an event that nobody came for, and the deck can bring it back', async ({
  page,
  competition,
  device,
}) => {
  const [waltz, tango, jive] = await finals(competition, [WALTZ, TANGO, JIVE]);
  const judges = await competition.addJudges(1);
  const tea = { interval: 'break', title: 'Tea', minutes: 10, beforeId: jive.id };
  await edit(competition, { kind: 'addInterval', ...tea });
  const [tablet, phone] = [await device(TABLET), await device(PHONE)];
  await competition.signIn(tablet, 'admin');
  const mc = await McTablet.open(tablet);
  const hall = await Jumbotron.open(page);
  await switchTo(competition, { mode: 'nowNext' });
  await phone.goto('/live');
  const bar = phone.getByRole('navigation', { name: 'Back' });
  await expect(bar).toContainText('Up to date');
  await phone.getByLabel('Your number or name').fill('302');
  await phone.getByRole('button', { name: /Lead302/ }).tap();

  await competition.dance(waltz.id, judges);
  await expect(mc.region('Next')).toContainText(TANGO);
  await scratchAll(competition, tango);
  await expect(mc.region('Now')).toContainText('Tea');
  await expect(mc.region('Next')).toContainText(JIVE);
  await expect(hall.picture).toHaveText(/^Now\s*Tea\s*Next.*Jive/);
  await expect(phone.getByRole('alert', { name: 'On deck' })).toContainText(JIVE);
  await expect(region(phone, 'Schedule')).toContainText(`${TANGO} Final No couples`);
  await expect(bar).toContainText('Live');
  await expect(region(phone, 'On the floor')).toContainText(/Tea.*from .* to about/);
  await expectAccessible(phone);

  await competition.dance(jive.id, judges);
  await expect(hall.picture).toContainText('Every round has been danced');
  await tablet.goto('/admin/deckcaptain');
  await tablet.getByRole('button', { name: /^Restore all/ }).click();
  await expect(hall.picture).toContainText(TANGO);
});

test('two floors run in order of time, and a hidden schedule keeps later times for officials', async ({
  page,
  competition,
  device,
}) => {
  const [waltz, , jive, rumba, samba] = await finals(competition, [
    WALTZ,
    TANGO,
    JIVE,
    RUMBA,
    SAMBA,
  ]);
  const [main, side] = await competition.addJudges(2);
  await edit(competition, { kind: 'addFloor', name: 'Gallery' });
  const floorId = (await competition.api('GET', '/schedule')).floors[1].id;
  await edit(competition, { kind: 'move', itemIds: [rumba.id, samba.id], beforeId: null, floorId });
  await competition.seat(waltz.id, [main]);
  await competition.seat(jive.id, [side]);
  await competition.api('POST', `/rounds/${waltz.id}/start`);

  const [tablet, phone] = [await device(TABLET), await device(PHONE)];
  await competition.signIn(tablet, 'mc');
  const mc = await McTablet.open(tablet);
  await expect(mc.region('Next').getByRole('heading')).toContainText([RUMBA, TANGO]);
  await switchTo(competition, { mode: 'nowNext' });
  const hall = await Jumbotron.open(page);
  await expect(hall.list('Next').first()).toContainText(RUMBA);
  await phone.goto('/live');
  await phone.getByLabel('Your number or name').fill('302');
  await phone.getByRole('button', { name: /Lead302/ }).tap();
  await expect(region(phone, 'Your day').locator('time')).toBeVisible();

  await competition.api('PATCH', '/competition', { settings: { hideLiveSchedule: true } });
  await expect(region(phone, 'Up next').getByRole('listitem')).toContainText([RUMBA, TANGO]);
  await expect(region(phone, 'Up next').getByRole('listitem')).toHaveCount(2);
  await expect(region(phone, 'Your day').locator('time')).toBeHidden();
  await expect(hall.list('Next')).toHaveCount(2);
  await expect(mc.region('After that').locator('time')).toHaveCount(2);
  await JudgePhone.open(phone, side);
  await expect(phone.getByRole('heading', { name: JIVE })).toBeVisible();
  await expect(phone.locator('time')).toBeVisible();
});
