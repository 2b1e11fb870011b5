import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import type { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { followMailedLink } from './support/mailedLink';
import type { Server } from './support/server';

const HEADER = 'Event,Lead First,Lead Last,Follow First,Follow Last';
const WALTZ = 'Bronze Smooth Waltz';

const LEADS =
  'Abbott Brandt Castillo Dufort Eze Fujita Grünwald Haddad Iyer Jensen Kowal Lindqvist Marsh Novak Okafor Petrov Quill Rossi Singh Tran';
const FOLLOWS =
  'Acosta Bell Chen Dvořák Evans Farah Gill Horvat Ito Joshi Kaya Lopez Moreau Nakamura Ortiz Park Qureshi Reed Silva Torres';

/** Forty people, as twenty couples. */
const TEAM = LEADS.split(' ').map(
  (lead, index) => `${WALTZ},Kim,${lead},Renée,${FOLLOWS.split(' ')[index]}`,
);

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Team' }).getByRole('link', { name });
const rows = (page: Page, list: string) =>
  page.getByRole('list', { name: list, exact: true }).getByRole('listitem');

async function upload(page: Page, contents: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, /^Choose .*file$/).click();
  const buffer = Buffer.from(contents);
  await (await chooser).setFiles({ name: 'team.csv', mimeType: 'text/csv', buffer });
}

async function expectTallies(page: Page, ...tallies: string[]) {
  await expect(page.getByRole('group', { name: 'Show only' }).getByRole('button')).toHaveText(
    tallies,
  );
}

/** Appoints Alder College's captain, who follows the link that they are mailed. */
async function captain(page: Page, competition: Competition, server: Server) {
  const email = `captain-${competition.slug}@example.org`;
  await competition.api('POST', '/schools', { name: 'Alder College' });
  const { schools } = await competition.api('GET', '/terms');
  const school = schools.find(({ name }) => name === 'Alder College');
  await competition.api('POST', '/captains', { schoolId: school.id, email });
  await followMailedLink(page, server, email);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Alder College');
  return email;
}

test.beforeEach(async ({ competition }) => {
  await competition.api('PATCH', '/competition', { registrationStatus: 'OPEN' });
  for (const name of [WALTZ, 'Bronze Rhythm Rumba']) await competition.addEvent(name, 1);
  const { prices } = await competition.api('GET', '/terms');
  const categories = [{ ...prices.categories[0], early: 3000, regular: 3000, late: 3000 }];
  await competition.api('PUT', '/terms/prices', { ...prices, categories });
});

test('a captain uploads a sheet twice with one row changed, and sees one change', async ({
  competition,
  server,
  device,
}) => {
  const page = await device(LAPTOP);
  await captain(page, competition, server);
  await page.getByRole('link', { name: 'Upload or paste a sheet' }).click();

  await upload(page, [HEADER, ...TEAM].join('\r\n'));
  await expectTallies(page, '0 problems', '0 changed', '20 new', '0 unchanged');
  await expectAccessible(page);
  expect((await competition.api('GET', '/couples')).couples).toHaveLength(1);
  await button(page, 'Save 20 changes').click();
  await expect(page.getByText('20 entries added, with 40 new dancers.')).toBeVisible();

  await button(page, 'Upload another sheet').click();
  await upload(page, [HEADER, ...TEAM].join('\r\n'));
  await expectTallies(page, '0 problems', '0 changed', '0 new', '20 unchanged');
  await expect(button(page, 'Save')).toBeDisabled();

  await upload(page, [HEADER, ...TEAM].join('\r\n').replace('Renée,Chen', 'Ada,Byrne'));
  await expectTallies(page, '0 problems', '1 changed', '0 new', '19 unchanged');
  await expect(rows(page, 'Rows of the sheet')).toHaveText([/^Row 4 Kim Castillo & Ada Byrne/]);
  await button(page, 'Save 1 change').click();
  await expect(page.getByText(/^1 entry changed.* 19 rows were there already/)).toBeVisible();

  await button(page, 'Done').click();
  await page.getByRole('searchbox').fill('dvorak');
  await expect(rows(page, 'Dancers')).toHaveText([/^Renée Dvořák.*1 entry.*\$30/]);
  await expectAccessible(page);
  await tab(page, 'Invoice').click();
  await expect(page.getByRole('button', { name: 'Print' })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: /^Invoice / })).toBeVisible();
  await expect(page.getByRole('button').or(page.getByRole('navigation'))).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await expect(page.getByText(/Balance due\s*\$1,200/)).toBeVisible();
  await expectAccessible(page);
});

test('a request to a dancer with no address leads their captain to it', async ({
  competition,
  server,
  device,
}) => {
  const page = await device(PHONE);
  const email = await captain(page, competition, server);
  const { events } = await competition.api('GET', '/schedule');
  const eventIds = [events[0].id];
  const enter = async (role, dancer) => {
    const partnerships = [{ role, partner: { kind: 'tba' }, eventIds }];
    return (await competition.api('POST', '/enrolments', { dancer, partnerships })).person.id;
  };
  const cy = await enter('lead', { firstName: 'Cy', lastName: 'Marsh', school: 'Alder College' });
  const bo = await enter('follow', { firstName: 'Bo', lastName: 'Reed' });
  await competition.api('POST', `/people/${bo}/requests`, { toPersonId: cy, eventIds });

  await followMailedLink(page, server, email);
  await expect(page.getByRole('group', { name: 'From Bo Reed to Cy Marsh' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Accept').click();
  await expect(page.getByText('Accepted Bo Reed’s request.')).toBeVisible();
  expect((await competition.api('GET', `/people/${cy}`)).entries[0].partner.id).toBe(bo);
});

test('a captain on a phone pastes cells, settles what is unclear, and keeps the team right', async ({
  competition,
  server,
  device,
}) => {
  const page = await device(PHONE, { colorScheme: 'dark' });
  await captain(page, competition, server);
  await tab(page, 'Sheet').click();

  await test.step('the example sheet can be read as it is', async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download an example sheet' }).click();
    await upload(page, await readFile(await (await download).path()));
    await expectTallies(page, '0 problems', '0 changed', '3 new', '0 unchanged');
  });

  await test.step('an unclear row is asked about', async () => {
    await button(page, 'Paste cells').click();
    await page
      .getByLabel('Cells from your spreadsheet')
      .fill(`Event\tLeader\tFollower\n${WALTZ}\tCy Marsh\tBo Reed\nBronze Rumba\tCy Marsh\tTBA`);
    await button(page, 'Check these cells').click();
    const question = page.getByRole('group', { name: /^Row 3/ });
    await expect(question).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Save')).toBeDisabled();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await question.getByRole('radio', { name: 'Bronze Rhythm Rumba' }).check();
    await button(page, 'Save 2 changes').click();
    await button(page, 'Done').click();
    await expect(rows(page, 'Dancers')).toHaveText([/^Cy Marsh.*Needs a partner/, /^Bo Reed/]);
    await expectNoSidewaysScroll(page);
  });

  await test.step('one more dancer is added, and their name put right', async () => {
    await tab(page, 'Add one').click();
    await page.getByLabel('First name').fill('Ada');
    await page.getByLabel('Last name').fill('Brine');
    await button(page, 'Add dancer').click();
    await expect(page.getByLabel('First name')).toHaveValue('');
    await page.getByRole('link', { name: 'Ada Brine' }).click();
    await expect(page.getByRole('heading', { name: 'Ada Brine' })).toBeVisible();
    await button(page, 'Edit details').click();
    await page.getByLabel('Last name').fill('Byrne');
    await button(page, 'Save').click();
    await expect(page.getByRole('heading', { name: 'Ada Byrne' })).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByRole('link', { name: 'All dancers' }).click();
    await expect(rows(page, 'Dancers')).toHaveCount(3);
  });
});
