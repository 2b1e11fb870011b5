import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { expect, PHONE, test } from './support/fixtures';
import { followMailedLink } from './support/mailedLink';

const SHEET = `Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School
Gold Latin Jive,7,Łukasz,Wójcik,Alder College,Inès,Moreau,Alder College
Gold Latin Rumba,7,Łukasz,Wójcik,Alder College,Siobhán,O’Neill,Birch Tech
Gold Latin Rumba,,TBA,,,Inès,Moreau,Alder College`;

const rows = (page: Page, list: string) =>
  page.getByRole('list', { name: list, exact: true }).getByRole('listitem');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function expectWellMade(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test('a visitor finds dancers in the lists, whatever the case or the accents', async ({
  competition,
  device,
}) => {
  await competition.api('POST', '/entries/import', SHEET);
  await competition.addEvent('Bronze Smooth Waltz', 300);
  const page = await device(PHONE);
  const errors = watchConsole(page);

  await page.goto('/');
  await link(page, /^Entries/).click();
  await expect(page.getByText('303 entries in 3 events')).toBeVisible();
  await expectWellMade(page);

  await test.step('a long event is drawn as it is scrolled through', async () => {
    await link(page, 'Bronze Smooth Waltz').click();
    await expect(link(page, 'Léo Lead101')).toBeInViewport();
    expect(await rows(page, 'Entries').count()).toBeLessThan(40);
    await page.keyboard.press('End');
    await expect(link(page, 'Léo Lead400')).toBeAttached();
    await page.goBack();
  });

  await test.step('a search runs across events, and is kept in the address', async () => {
    await page.getByRole('searchbox').pressSequentially('WOJCIK lukasz');
    const found = [/^Gold Latin Jive/, /^7 .*Inès Moreau/, /^Gold Latin Rumba/, /^7 .*O’Neill/];
    await expect(rows(page, 'Entries')).toHaveText(found);
    await expect(page).toHaveURL(/q=WOJCIK\+lukasz/);
    await page.reload();
    await expect(rows(page, 'Entries')).toHaveText(found);
    await expectWellMade(page);
    await page.getByRole('searchbox').fill('nobody at all');
    await expect(page.getByRole('heading', { name: 'Nobody matches' })).toBeVisible();
  });

  await test.step('a competitor’s page has each partner and their events', async () => {
    await link(page, 'Competitors').click();
    await page.getByLabel('School', { exact: true }).selectOption('Alder College');
    await expect(rows(page, 'Competitors')).toHaveText([/^Inès Moreau/, /^Łukasz Wójcik.* 7$/]);
    await expectWellMade(page);
    await page.getByLabel('School', { exact: true }).selectOption('All schools');
    await page.getByRole('searchbox').fill("siobhan o'neill");
    await link(page, 'Siobhán O’Neill').click();
    await link(page, 'Łukasz Wójcik').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Łukasz Wójcik');
    const cards = page.getByRole('article');
    await expect(cards.filter({ hasText: 'Inès Moreau' })).toContainText('Gold Latin Jive');
    await expect(cards.filter({ hasText: 'O’Neill' })).toContainText('Gold Latin Rumba');
    await expectWellMade(page);
  });
  expect(errors).toEqual([]);
});

async function enterAlone(competition: Competition, name: string, role: string, eventId: string) {
  const [firstName, lastName] = name.split(' ');
  const email = `${role}-${competition.slug}@example.org`;
  await competition.api('POST', '/enrolments?notify=false', {
    dancer: { firstName, lastName, email },
    partnerships: [{ role, partner: { kind: 'tba' }, eventIds: [eventId] }],
  });
  return email;
}

/** Everything that the server tells this browser about its own dancer. */
const ownFile = (page: Page) => page.evaluate(async () => (await fetch('/api/v1/me')).text());

test('two TBA dancers pair up, and only then learn each other’s address', async ({
  competition,
  server,
  device,
}) => {
  await competition.api('PATCH', '/competition', { registrationStatus: 'OPEN' });
  const { event } = await competition.addEvent('Silver Latin Samba', 1);
  const leadEmail = await enterAlone(competition, 'Émile Roux', 'lead', event.id);
  const followEmail = await enterAlone(competition, 'Noor Haddad', 'follow', event.id);
  const [noor, emile] = [await device(PHONE), await device(PHONE, { colorScheme: 'dark' })];
  const ask = noor.getByRole('button', { name: 'Ask Émile Roux to dance Silver Latin Samba' });

  await noor.goto('/TBAList');
  await expect(noor.getByText('2 dancers looking')).toBeVisible();
  await noor.getByLabel('Role').selectOption('Leads');
  await expect(rows(noor, 'Looking for a partner')).toHaveText([/^Silver Latin/, /^Émile Roux/]);
  await expectWellMade(noor);
  await ask.click();
  await noor.getByLabel('Your email').fill(followEmail);
  await noor.getByRole('button', { name: 'Email me a link' }).click();
  await followMailedLink(noor, server, followEmail);

  await noor.goto('/TBAList');
  await ask.click();
  await noor.getByLabel('Message').fill('I can practise on Sundays.');
  await expectAccessible(noor);
  await noor.getByRole('button', { name: 'Send request' }).click();
  await noor.getByRole('button', { name: 'Done' }).click();
  await expect(rows(noor, 'Looking for a partner')).toHaveText([/Samba/, /Asked$/, /You$/]);

  const mail = await followMailedLink(emile, server, leadEmail);
  await emile.goto('/TBAList');
  await expect(emile.getByText('Noor Haddad would like to dance with you')).toBeVisible();
  await expectAccessible(emile);
  await link(emile, 'Give your answer').click();
  await expect(emile.getByText('I can practise on Sundays.')).toBeVisible();
  expect(mail).not.toContain(followEmail);
  expect(await ownFile(emile)).not.toContain(followEmail);
  expect(await ownFile(noor)).not.toContain(leadEmail);

  await emile.getByRole('button', { name: /^Accept/ }).click();
  await expect(emile.getByText(followEmail)).toBeVisible();
  await expect(noor.getByRole('heading', { name: 'Nobody needs a partner' })).toBeVisible();
  await link(noor, /^Entries/).click();
  await link(noor, 'Silver Latin Samba').click();
  await expect(rows(noor, 'Entries')).toHaveText([/2 couples/, /^101/, /Émile Roux & Noor Haddad/]);
  await link(noor, 'Change your entries').click();
  await expect(noor.getByText(leadEmail)).toBeVisible();
});

test('an empty list offers to register only while one can', async ({ page, competition }) => {
  await competition.api('POST', '/events', { name: 'Bronze Latin Rumba' });
  await competition.api('PATCH', '/competition', { registrationStatus: 'OPEN' });
  await page.goto('/entries');
  const register = page.getByRole('main').getByRole('link', { name: 'Register' });
  await expect(register).toBeVisible();
  await competition.api('PATCH', '/competition', { registrationStatus: 'CLOSED' });
  await expect(register).toBeHidden();
  await expect(page.getByText('No entries yet')).toBeVisible();
});
