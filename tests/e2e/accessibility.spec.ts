import { expectAccessible } from './support/checks';
import type { Competition } from './support/competition';
import { expect, PHONE, test } from './support/fixtures';
import { enter, FLAT_PRICES, payerId } from './support/money';
import { followMailedLink } from './support/mailedLink';
import { join, OperatorConsole, unique } from './support/operator';
import { danced, RecordPage } from './support/record';
import { mailedLink } from './support/register';
import { Server } from './support/server';
import { fillProgramme, inDays } from './support/site';
import { ROUTES, STILL, tour } from './support/tour';

const ON_EVERY_HOST = {
  '/login': 'Forgot password?',
  '/auth/action': 'no longer works',
  '/auth/done': { at: '/auth/done?error=denied', shows: 'didn’t go through' },
  '/auth/deleted': 'Your account is deleted',
  '/*': { at: '/nowhere', shows: 'no such page' },
};

test.use({ ...PHONE, ...STILL });
test.describe.configure({ timeout: 300_000 });

/** One final is released, one is not, and a first round is on the floor. */
async function midDay(competition: Competition, primaryColor: string) {
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  await competition.api('PATCH', '/competition', { resultsPageShown: true, primaryColor });
  const judges = await competition.addJudges(3);
  const { event, rounds } = await competition.addEvent('Gold Standard Waltz/Tango', 12);
  for (const round of rounds) await competition.dance(round.id, judges);
  await competition.release(rounds[1].id);
  const [unreleased] = (await competition.addEvent('Gold Latin Samba', 3)).rounds;
  await competition.dance(unreleased.id, judges);
  const [running] = (await competition.addEvent('Bronze Latin Rumba', 24)).rounds;
  await competition.seat(running.id, judges);
  await competition.api('POST', `/rounds/${running.id}/start`);
  await enter(competition, ['Silver Latin Jive,301,Noor,Haddad,Easton,TBA,,']);
  return { event, judges };
}

test('every public route of a competition', async ({ page, competition, device, server }) => {
  // Unreadable as given on the light theme.
  const { event, judges } = await midDay(competition, '#ffe600');
  await fillProgramme(competition);
  await competition.api('PATCH', '/competition', { resultsPageShown: true, startDate: inDays(0) });
  const { events } = await competition.api('GET', '/schedule');
  const eventIds = [events.find(({ level }) => level === 'Newcomer').id];
  const { couples } = await competition.api('GET', '/couples');
  const { lead } = couples.find(({ number }) => number === 101);
  const { schools } = await competition.api('GET', '/terms');
  const schoolId = schools.find(({ name }) => name === 'Northfield').id;
  const invoice = await competition.api(
    'GET',
    `/invoices/${await payerId(competition, 'Easton')}/link`,
  );

  const [email, invited, newcomer] = [1, 2, 3].map(() => `${unique()}@example.org`);
  await competition.api('POST', '/invitations', { email: invited, role: 'mc' });
  await competition.api('POST', '/registrations', {
    dancer: { firstName: 'Ida', lastName: 'Brandt', email: newcomer },
    partnerships: [{ role: 'follow', partner: { kind: 'tba' }, eventIds }],
  });
  await competition.api('POST', '/captains', { schoolId, email });
  await competition.api('PATCH', `/people/${lead.id}`, { email });

  await page.goto('/live');
  await page.getByLabel('Your number or name').fill('101');
  await expect(page.getByRole('main')).toContainText('Lead101');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  const captain = await device(PHONE, STILL);
  await followMailedLink(captain, server, email);

  await tour(page, ROUTES.public, {
    '/': 'Lead101',
    '/live': 'Your day',
    '/live/:eventKey/:roundNumber': [
      { at: `/live/${event.key}/1`, shows: 'Lead112' },
      { at: `/live/${event.key}/0`, shows: 'Lead101' },
    ],
    '/results': 'Lead101',
    '/results/:event': [
      { at: `/results/${event.key}`, shows: 'Summary' },
      { at: `/results/${event.key}?round=1`, shows: 'vote to recall' },
    ],
    '/entries': 'Gold Standard',
    '/competitors': 'Follow101',
    '/competitors/:id': { at: `/competitors/${lead.id}`, shows: 'Gold Standard' },
    '/schools/:name': { at: '/schools/Northfield', shows: 'Follow101' },
    '/TBAList': 'Noor Haddad',
    '/jumbotron': 'Rumba',
    '/details': 'Students',
    '/rules': 'Heel protectors',
    '/venue': 'Lot C',
    '/contact': 'within two days',
    '/about': 'Teaches Standard',
    '/register': 'Partner and events',
    '/confirm': { at: (await mailedLink(server.outbox, newcomer)).link, shows: 'Ida Brandt' },
    '/invoice/:payerId': { at: invoice.url, shows: 'Noor Haddad' },
    '/invitation': { at: await server.outbox.invitation(invited), shows: 'Accept invitation' },
    '/judges': 'Your code',
    '/judges/:judgeId': { at: judges[0].link!, shows: '0 of 12' },
    '/updateEntries': { as: captain, shows: 'Gold Standard' },
    '/team': { as: captain, shows: 'Follow101' },
    ...ON_EVERY_HOST,
  });
});

test('every staff route', async ({ page, competition }) => {
  // Unreadable as given on the dark theme.
  await midDay(competition, '#000066');
  await competition.signIn(page, 'admin');
  await tour(page, ROUTES.staff, {
    '/admin': 'Northfield',
    '/admin/setup': 'Samba',
    '/admin/officials': 'Judge 3',
    '/admin/competitors': 'Follow101',
    '/admin/competitors/add-competitor': 'Partner and events',
    '/admin/fees': '$40.00',
    '/admin/invoices': 'Northfield',
    '/admin/frontdesk': 'checked in',
    '/admin/settings': 'Competition name',
    '/admin/staff': 'Robin Vale',
    '/admin/mail': 'in the last 30 days',
    '/admin/audit': 'Rumba',
    '/admin/rehearsal': 'Make a rehearsal',
    '/admin/scrutineer': '0 of 3 cards in',
    '/admin/eventschedule': 'Rumba',
    '/admin/chairman': 'Judge 3',
    '/admin/results': 'Gold Latin Samba',
    '/admin/deckcaptain': 'Lead124',
    '/admin/mc': 'Rumba',
    '/admin/*': { at: '/admin/nowhere', shows: 'no such page' },
    '/jumbotroncontroller': 'Automatic',
    '/print-invoices': 'Noor Haddad',
    '/print-sheets': 'Judge 3',
  });
});

test('every route of the platform', async ({ device, server }) => {
  const phone = () => device(PHONE, { ...STILL, baseURL: server.origin });
  const past = await danced(server, `Winter Ball ${unique()}`, 30, 'Bronze Standard Waltz');
  const ada = await RecordPage.signUp(await phone(), server, 'Ada Byrne');
  await past.cast(101, 'follow', 'Ada Byrne', ada.email);
  await ada.open();
  await ada.accept(past.fullName);
  const operator = await OperatorConsole.open(await phone(), server);

  await tour(await phone(), ROUTES.platform, {
    '/': { at: `/?q=${past.fullName}`, shows: past.fullName },
    '/request': 'Send request',
    '/dancers/:accountId': { at: await ada.makePublic(), shows: past.fullName },
    '/record': { as: ada.page, shows: past.fullName },
    '/account': { as: ada.page, shows: ada.email },
    '/operator': { as: operator.page, shows: past.fullName },
    ...ON_EVERY_HOST,
  });
});

test('a venue’s laptop has its own account page, and offers no mail', async ({
  competition,
  device,
  server,
}) => {
  const archive = test.info().outputPath('archive.zip');
  await server.command(['export', competition.slug, archive]);
  const { laptop, printed } = await Server.atVenue(archive, competition.slug);
  try {
    const page = await device(PHONE, { ...STILL, baseURL: laptop.origin });
    await page.goto('/updateEntries');
    await expect(page.getByRole('main')).toContainText('This server sends no mail');
    await page.getByRole('link', { name: 'Sign in with a password' }).tap();
    await expect(page.getByRole('main').getByRole('button')).toHaveText([/^Show/, 'Sign in']);

    await join(
      page,
      /\/invitation#\S+/.exec(printed)![0],
      'Odile Varga',
      'feather step, hover cross',
    );
    await tour(page, ROUTES.venue, { '/account': 'Odile Varga' });
    await expect(page.getByText('this server sends no mail')).toBeVisible();
    await expect(page.getByRole('button', { name: /address|authenticator/ })).toHaveCount(0);
  } finally {
    await laptop.stop();
  }
});
