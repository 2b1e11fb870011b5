import { expectAccessible, expectUsable, watchConsole } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { followMailedLink } from './support/mailedLink';
import { Dancer, mailedLink, openRegistration } from './support/register';
import { Roster } from './support/roster';

const address = (competition, name) => `${name}@${competition.slug}.test`;

async function names(competition) {
  const { people } = await competition.api('GET', '/roster');
  return people.map(({ person }) => `${person.firstName} ${person.lastName}`).sort();
}

/** Sends the public form for one Bronze event. A partner is a name and perhaps an address. */
async function register(competition, name, email, role, event, partnerName?, partnerEmail?) {
  const details = (name, email) => {
    const [firstName, lastName] = name.split(' ');
    return { firstName, lastName, email };
  };
  const { events } = await competition.api('GET', '/schedule');
  const eventIds = [events.find((each) => each.name === `Bronze ${event}`).id];
  const partner = partnerName
    ? { kind: 'new', dancer: details(partnerName, partnerEmail) }
    : { kind: 'tba' };
  const partnerships = [{ role, partner, eventIds }];
  await competition.api('POST', '/registrations', { dancer: details(name, email), partnerships });
}

test.beforeEach(({ competition }) => openRegistration(competition));

test('a parent is asked whether Daniel is Daniela', async ({ competition, device, server }) => {
  const email = address(competition, 'home');
  const parent = new Dancer(await device(PHONE));
  await register(competition, 'Daniela Ruiz', email, 'follow', 'Latin Jive', 'Tom Reyes');
  await parent.follow((await mailedLink(server.outbox, email)).link, 'Confirm');

  await register(competition, 'Daniel Ruiz', email, 'lead', 'Standard Tango');
  await parent.page.goto((await mailedLink(server.outbox, email)).link);
  await parent.button('Confirm').tap();
  await expect(parent.page.getByRole('radiogroup')).toContainText(
    /Daniela Ruiz.*dancing with Tom Reyes.*Say whether/,
  );
  await expectUsable(parent.page);
  await parent.page.getByLabel('No, someone else').check();
  await parent.button('Confirm').tap();
  await expect(parent.page).toHaveURL('/updateEntries');
  expect(await names(competition)).toEqual(['Daniel Ruiz', 'Daniela Ruiz', 'Tom Reyes']);

  await register(competition, 'Daniella Ruiz', email, 'follow', 'Smooth Foxtrot');
  await parent.page.reload();
  await parent.page.getByLabel('Yes, this is Daniela Ruiz').check();
  await expectUsable(parent.page);
  await parent.button('Confirm').tap();
  await expect(parent.group('Entries').getByRole('listitem')).toHaveCount(2);
  expect(await names(competition)).toEqual(['Daniel Ruiz', 'Daniella Ruiz', 'Tom Reyes']);
});

test('a captain says who a namesake is, and finds a partner with no entries', async ({
  competition,
  device,
  server,
}) => {
  const email = address(competition, 'captain');
  await competition.api('POST', '/people', { firstName: 'Ada', lastName: 'Byrne', school: 'Ash' });
  await competition.api('POST', '/people', { firstName: 'Cy', lastName: 'Marsh' });
  const { schools } = await competition.api('GET', '/terms');
  const schoolId = schools.find(({ name }) => name === 'Ash').id;
  await competition.api('POST', '/captains', { schoolId, email });
  const page = await device(PHONE);
  const captain = new Dancer(page);
  await followMailedLink(page, server, email);

  await page.getByRole('link', { name: 'Add one' }).tap();
  await captain.introduce('Ada Byrne', '', captain.group('The dancer'));
  await page.getByLabel('Yes, this is Ada Byrne').check();
  await page.getByLabel('Follow', { exact: true }).check();
  await captain.addNewPartner('Cy Marsh', '');
  await expect(captain.group('Is Cy Marsh on the list already?')).toBeVisible();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Yes, this is Cy Marsh' }).tap();
  await captain.pick('Bronze', ['Latin Jive']);
  await captain.button('Add dancer').tap();
  await expect(page.getByText('is on the team, in 1 event')).toBeVisible();
  expect(await names(competition)).toEqual(['Ada Byrne', 'Cy Marsh']);

  await captain.introduce('Ada Byrne', '', captain.group('The dancer'));
  await page.getByLabel('No, someone else').check();
  await captain.button('Add dancer').tap();
  await expect.poll(() => names(competition)).toEqual(['Ada Byrne', 'Ada Byrne', 'Cy Marsh']);
});

test('a partner who was entered without her address waits until he vouches for it', async ({
  competition,
  device,
  server,
}) => {
  const [leoEmail, zoeEmail] = ['leo', 'zoe'].map((name) => address(competition, name));
  const [leo, zoe] = [new Dancer(await device(PHONE)), new Dancer(await device(PHONE))];
  const errors = watchConsole(leo.page);
  await register(competition, 'Léo Marsh', leoEmail, 'lead', 'Latin Jive', 'Zoë Quill');
  await leo.follow((await mailedLink(server.outbox, leoEmail)).link, 'Confirm');

  await register(competition, 'Zoë Quill', zoeEmail, 'follow', 'Standard Tango', 'Léo Marsh');
  await zoe.follow((await mailedLink(server.outbox, zoeEmail)).link, 'Confirm');
  await expect(zoe.group('Waiting for someone to vouch')).toContainText('we have asked Léo Marsh');
  await expect(zoe.button('Confirm').or(zoe.page.getByText('You’re entered'))).toHaveCount(0);
  await expectUsable(zoe.page);

  await followMailedLink(leo.page, server, leoEmail);
  await expect(leo.group('Is this Zoë Quill?')).toContainText(zoeEmail);
  await expectUsable(leo.page);
  await leo.button('Yes, it’s theirs').tap();
  await expect(leo.page.getByText('can now manage the entries of Zoë Quill')).toBeVisible();
  await zoe.page.reload();
  await expect(zoe.group('Following Léo Marsh').getByRole('listitem')).toHaveCount(2);
  expect(await names(competition)).toEqual(['Léo Marsh', 'Zoë Quill']);
  expect(errors).toEqual([]);
});

test('a form from someone signed in is held, and an organizer vouches without mail', async ({
  page,
  competition,
  device,
  server,
}) => {
  const email = address(competition, 'ida');
  await competition.api('POST', '/people', { firstName: 'Ida', lastName: 'Brandt' });
  await competition.api('POST', '/sign-in-links', { email });
  const ida = new Dancer(await device(PHONE));
  await followMailedLink(ida.page, server, email);
  await ida.page.goto('/register');
  await ida.introduce('Ida Brandt', email);
  await ida.page.getByLabel('Yes, this is Ida Brandt').check();
  await ida.page.getByLabel('Follow', { exact: true }).check();
  await ida.button('None yet (TBA)').tap();
  await ida.pick('Bronze', ['Latin Jive']);
  await ida.button('Register').tap();
  await expect(ida.page.getByText('we have asked an organizer')).toBeInViewport();
  await expectUsable(ida.page);

  await competition.signIn(page, 'admin');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Check addresses' }).click();
  const roster = new Roster(page);
  await expect(roster.section('Waiting for someone to vouch')).toContainText(email);
  await expectAccessible(page);
  await roster.button('Refuse Ida Brandt').click();
  await expect(page.getByLabel('Email them')).toHaveAccessibleDescription(
    `${email} is told that the form was refused.`,
  );
  await page.keyboard.press('Escape');
  await roster.button('Vouch for Ida Brandt').click();
  await expect(page.getByRole('dialog')).toContainText('Ida Brandt will be emailed.');
  await page.getByLabel('Email them').uncheck();
  await roster.agree('Vouch');
  await roster.expectOutcome('Vouched for Ida Brandt.');
  await ida.page.goto('/updateEntries');
  await expect(ida.group('Following, partner TBA')).toContainText('Bronze Latin Jive');
  await competition.api('POST', '/sign-in-links', { email });
  expect((await server.outbox.next(email)).subject).toContain('Your sign-in link');
});

test('a mistyped partner is corrected, until she signs in', async ({
  competition,
  device,
  server,
}) => {
  const [leoEmail, typo, zoeEmail] = ['leo', 'zeo', 'zoe'].map((n) => address(competition, n));
  const [leo, zoe] = [new Dancer(await device(PHONE)), new Dancer(await device(PHONE))];
  await register(competition, 'Léo Marsh', leoEmail, 'lead', 'Latin Jive', 'Zoë Quil', typo);
  await leo.follow((await mailedLink(server.outbox, leoEmail)).link, 'Confirm');
  await expect(leo.group('Leading Zoë Quil')).toContainText(typo);
  await leo.button('Correct their details').tap();
  await leo.page.getByLabel('Last name').fill('Quill');
  await leo.page.getByLabel('Email').fill(zoeEmail);
  await expectUsable(leo.page);
  await leo.button('Save').tap();
  await expect(leo.group('Leading Zoë Quill')).toContainText(zoeEmail);

  await followMailedLink(zoe.page, server, typo);
  await expect(zoe.page.getByText('No entries under this address')).toBeVisible();
  await followMailedLink(zoe.page, server, zoeEmail);
  await expect(zoe.group('Following Léo Marsh')).toBeVisible();

  await leo.page.reload();
  await leo.button('Drop Bronze Latin Jive').tap();
  await expect(leo.page.getByRole('dialog')).toContainText('Zoë Quill will be emailed.');
  await expectUsable(leo.page);
  await expect(leo.button('Correct their details')).toHaveCount(0);
});

test('an organizer says who a form means, and merges a couple that was entered twice', async ({
  page,
  competition,
}) => {
  const email = (name) => address(competition, name);
  await competition.api('POST', '/people', { firstName: 'John', lastName: 'Roy' });
  await register(competition, 'John Roy', email('john'), 'lead', 'Latin Jive', 'Katie Ruiz');
  await register(competition, 'Jon Roy', email('jon'), 'lead', 'Latin Jive', 'Kate Ruiz');

  await competition.signIn(page, 'admin');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  const [roster, dialog] = [new Roster(page), page.getByRole('dialog')];
  await roster.button('Confirm John Roy').click();
  await expect(dialog.getByRole('button', { name: 'Confirm' })).toBeDisabled();
  await dialog.getByLabel('Yes, this is John Roy').check();
  await expect(dialog).toContainText('John Roy will be emailed. We have no address for Katie Ruiz');
  await expectAccessible(page);
  await roster.agree('Confirm');
  await roster.button('Confirm Jon Roy').click();
  await roster.agree('Confirm');
  await expect(page.getByRole('heading', { name: 'Nothing to confirm' })).toBeVisible();

  await roster.tab('Duplicates').click();
  await roster.button('Keep this John Roy').click();
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await dialog.getByLabel('Katie Ruiz and Kate Ruiz are one person.').check();
  await roster.agree('Merge');
  await roster.expectOutcome('Merged Jon Roy into John Roy.');
  expect(await names(competition)).toEqual(['John Roy', 'Katie Ruiz']);
});
