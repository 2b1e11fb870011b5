import { readFile } from 'node:fs/promises';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { chargeFlatFee, Roster } from './support/roster';
import { Settings } from './support/settings';

const HEADER = 'Event,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School';
const SHEET = `${HEADER}
Bronze Latin Jive,Ana,Reyes,Ashby,Bo,Lind,Ashby
Gold Latin Samba,Ana,Reyes,Ashby,Eve,Kerr,Ashby
Bronze Latin Jive,Cy,Marsh,Wexcombe,Di,Noor,Wexcombe`;

/** Sends the public form, as a follower who names a lead that is not in the list. */
function registerFollower(competition, firstName, lead, eventId) {
  const email = `${firstName.toLowerCase()}@example.org`;
  return competition.api('POST', '/registrations', {
    dancer: { firstName, lastName: 'Quill', email, school: 'Ashby' },
    partnerships: [{ role: 'follow', partner: { kind: 'new', dancer: lead }, eventIds: [eventId] }],
  });
}

test('two followers enter the same lead, and the merge leaves one number and one fee', async ({
  page,
  competition,
}) => {
  const errors = watchConsole(page);
  await chargeFlatFee(competition, 3000);
  await competition.api('POST', '/events/template');
  const { events } = await competition.api('GET', '/schedule');
  const lead = { firstName: 'José', lastName: 'Núñez', school: 'Ashby' };
  const misspelt = { firstName: 'Jose', lastName: 'Nunes', school: 'Ashby' };
  await registerFollower(competition, 'Mira', lead, events[0].id);
  await registerFollower(competition, 'Tess', misspelt, events[1].id);
  await registerFollower(competition, 'Prank', { firstName: 'No', lastName: 'One' }, events[0].id);

  await competition.signIn(page, 'admin');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  const roster = new Roster(page);
  await expect(roster.tab('Unconfirmed')).toHaveText('Unconfirmed (3)');
  await expectAccessible(page);
  await roster.button('Discard Prank Quill').click();
  await roster.agree('Discard');
  for (const name of ['Mira Quill', 'Tess Quill']) {
    await roster.button(`Confirm ${name}`).click();
    await expect(page.getByRole('dialog')).toContainText(`${name} will be emailed.`);
    await roster.agree('Confirm');
  }
  await expect(page.getByRole('heading', { name: 'Nothing to confirm' })).toBeVisible();

  await roster.tab('Numbers').click();
  await roster.button('Assign numbers').click();
  await roster.expectOutcome('Gave numbers to 2 leads.');
  expect((await competition.api('GET', '/invoices')).totals.charged).toBe(12_000);

  await roster.tab('Duplicates (1)').click();
  await expect(page.getByRole('row', { name: 'Partners' })).toContainText('Tess Quill');
  await expectAccessible(page);
  await roster.button('Keep this José Núñez').click();
  await roster.agree('Merge');
  await roster.expectOutcome('Merged Jose Nunes into José Núñez.');
  await expect(page.getByRole('heading', { name: 'No likely duplicates' })).toBeVisible();

  await roster.tab('Dancers').click();
  await expect(roster.dancers).toHaveText([
    '102 José Núñez Ashby 2 entries $30.00',
    'Mira Quill Ashby 1 entry $30.00',
    'Tess Quill Ashby 1 entry $30.00',
  ]);
  const { couples } = await competition.api('GET', '/couples');
  expect(couples.map(({ number }) => number)).toEqual([102, 102]);
  expect((await competition.api('GET', '/invoices')).totals.charged).toBe(9000);
  expect(errors).toEqual([]);
});

test('lookalikes are kept apart, and a dancer with no entries is deleted', async ({
  page,
  competition,
}) => {
  for (const firstName of ['Dana', 'Dara']) {
    const dancer = { firstName, lastName: 'Okoye' };
    await competition.api('POST', '/enrolments', { dancer, partnerships: [] });
  }
  const roster = await Roster.open(page, competition, 'duplicates');
  await roster.button('They are two people').click();
  await expect(page.getByRole('heading', { name: 'No likely duplicates' })).toBeVisible();

  await roster.tab('Dancers').click();
  await roster.dancers.filter({ hasText: 'Dara' }).click();
  await roster.button('Delete').click();
  await roster.agree('Delete');
  await roster.expectOutcome('Deleted Dara Okoye.');
  await expect(roster.dancers).toHaveText([/Dana Okoye/]);
});

test('adding a competitor before any event leads to the events', async ({ page, competition }) => {
  await competition.signIn(page, 'admin');
  await page.goto('/admin/competitors/add-competitor');
  await page.getByRole('link', { name: 'Choose the events' }).click();
  await expect(page).toHaveURL('/admin/setup');
});

test('a rule is switched on, flags a dancer, and is waived', async ({ page, competition }) => {
  await competition.api('POST', '/entries/import', SHEET);
  const roster = await Roster.open(page, competition, 'flags');
  await page.getByRole('link', { name: 'Choose the rules' }).click();
  await page.getByRole('radio', { name: 'Two consecutive levels' }).check();
  await new Settings(page).save();
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await page.getByRole('link', { name: 'Review flags' }).click();
  const open = roster.section('Open').getByRole('listitem');
  await expect(open).toHaveText([/Ana Reyes dances Bronze and Gold in Latin/]);

  await roster.button('Waive Ana Reyes’s flag').click();
  await page.getByLabel('Reason').fill('Standing in for an injured lead');
  await roster.agree('Waive');
  await expect(roster.section('Waived')).toContainText('Standing in for an injured lead');
  await expect(roster.tab('Flags')).toHaveText('Flags');
  await expectAccessible(page);

  await roster.button('Reopen Ana Reyes’s flag').click();
  await expect(roster.tab('Flags')).toHaveText('Flags (1)');
  await roster.button('Undo').click();
  await expect(roster.section('Waived')).toContainText('Standing in for an injured lead');
});

test('numbers skip the reserved ones, and stay put once printed', async ({ page, competition }) => {
  await competition.api('POST', '/entries/import', SHEET);
  const roster = await Roster.open(page, competition, 'numbers');
  const numbers = async () => {
    const { people } = await competition.api('GET', '/roster');
    const leads = people.map(({ person }) => person).filter(({ number }) => number !== null);
    return Object.fromEntries(leads.map(({ firstName, number }) => [firstName, number]));
  };

  await page.getByLabel('First number').fill('200');
  await page.getByLabel('Reserved numbers').fill('201 to 203');
  await roster.button('Save the range').click();
  await expect(page.getByText('“to” is not a number')).toBeVisible();
  await page.getByLabel('Reserved numbers').fill('201-203');
  await roster.button('Save the range').click();
  await roster.button('Assign numbers').click();
  await roster.expectOutcome('Gave numbers to 2 leads.');
  expect(await numbers()).toEqual({ Cy: 200, Ana: 204 });
  await expectAccessible(page);

  await page.getByLabel('Order').selectOption('By school');
  await roster.button('Reassign').click();
  await roster.agree('Reassign');
  expect(await numbers()).toEqual({ Ana: 200, Cy: 204 });
  await roster.button('Mark as printed').click();
  await roster.agree('Mark as printed');
  await expect(roster.button('Reassign')).toBeDisabled();

  await roster.tab('Dancers').click();
  await roster.dancers.filter({ hasText: 'Cy Marsh' }).click();
  const form = roster.section('Number and billing');
  await form.getByLabel('Number').fill('201');
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(roster.button('Save, and reprint the number')).toBeEnabled();
  expect(await numbers()).toEqual({ Ana: 200, Cy: 204 });
  await roster.button('Save, and reprint the number').click();
  await roster.expectOutcome('Saved.');
  expect(await numbers()).toEqual({ Ana: 200, Cy: 201 });
});

test('one of 1,200 dancers is found, billed differently, merged and exported', async ({
  page,
  competition,
}) => {
  await chargeFlatFee(competition, 3000);
  await competition.addEvent('Silver Smooth Waltz', 600);
  await competition.api('POST', '/entries/import', SHEET);
  const roster = await Roster.open(page, competition);
  await roster.expectOutcome('1,205 dancers');
  expect(await roster.dancers.count()).toBeLessThan(50);

  await page.keyboard.press('End');
  const last = roster.dancers.filter({ hasText: 'Ana Reyes' });
  await last.click();
  await expect(page.getByRole('heading', { name: 'Ana Reyes' })).toBeInViewport();
  await page.getByRole('link', { name: 'All dancers' }).click();
  await expect(last).toBeInViewport();
  await expect(last).toBeFocused();

  await page.getByLabel('School').selectOption('Wexcombe');
  await expect(roster.dancers).toHaveText([/Cy Marsh/, /Di Noor/]);
  await page.getByLabel('School').selectOption('Every school');
  await page.getByLabel('Search dancers').fill('follow377 ZOE');
  await expect(roster.dancers).toHaveText([/Zoë Follow377/]);
  await page.getByLabel('Search dancers').fill('kerr');
  await roster.dancers.filter({ hasText: 'Eve Kerr' }).click();

  const form = roster.section('Number and billing');
  await form.getByLabel('Who pays').selectOption('Wexcombe');
  await form.getByLabel('Volunteer').check();
  await form.getByRole('button', { name: 'Save' }).click();
  await roster.expectOutcome('Saved.');
  await expectAccessible(page);
  const { invoices } = await competition.api('GET', '/invoices');
  expect(invoices.find(({ payer }) => payer.name === 'Wexcombe').fees).toBe(8000);

  await roster.button('Merge into another').click();
  await roster.dialog.getByRole('searchbox').fill('lind');
  await roster.dialog.getByRole('radio', { name: 'Bo Lind' }).check();
  await roster.agree('Merge');
  await expect(page.getByRole('heading', { name: 'Bo Lind' })).toBeVisible();

  await roster.button('Export').click();
  const save = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), roster.button(name).click()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  };
  const csv = await save('Entries as CSV');
  expect(csv.name).toBe(`${competition.slug}-entries.csv`);
  const lines = csv.bytes.toString().trim().split('\n');
  expect(lines).toHaveLength(604);
  expect(lines.find((line) => line.includes('Gold Latin Samba'))).toMatch(/Reyes.*Lind/);
  const workbook = await save('Competitors as Excel');
  expect(workbook.bytes.subarray(0, 2).toString()).toBe('PK');
});

test('changing a released finalist’s school is previewed, and shown as a correction', async ({
  page,
  competition,
  device,
}) => {
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const { event, rounds } = await competition.addEvent('Bronze Standard Waltz', 3);
  await competition.dance(rounds[0].id, await competition.addJudges(3));
  await competition.release(rounds[0].id);
  const phone = await device(PHONE);
  await phone.goto(`/results/${event.key}`);
  await expect(phone.getByText('Lead101').first()).toBeVisible();

  const roster = await Roster.open(page, competition);
  await roster.dancers.filter({ hasText: 'Lead101' }).click();
  await roster.button('Edit details').click();
  await roster.dialog.getByRole('combobox', { name: 'School' }).fill('Wexcombe');
  const save = roster.dialog.getByRole('button', { name: 'Save' });
  await save.click();
  await expect(roster.dialog.getByRole('listitem')).toHaveText([
    'Bronze Standard Waltz, 1st place: couple 101',
  ]);
  await expect(roster.button('Correct')).toBeDisabled();
  await roster.button('Back').click();
  await save.click();
  await roster.dialog.getByLabel('Reason').fill('Entered under the wrong school');
  await expectAccessible(page);
  await expect(phone.getByText('Corrected')).toBeHidden();

  await roster.agree('Correct');
  await expect(page.getByRole('group', { name: 'Details' })).toContainText('Wexcombe');
  await expect(phone.getByText('Corrected').first()).toBeVisible();
});

test('a captain is appointed and mailed, on a phone', async ({ competition, device, server }) => {
  await competition.api('POST', '/entries/import', SHEET);
  const page = await device(PHONE, { colorScheme: 'dark' });
  const roster = await Roster.open(page, competition, 'captains');
  const email = `captain@${competition.slug}.example.org`;
  await page.getByLabel('School').selectOption('Ashby');
  await page.getByLabel('Captain’s email').fill(email);
  await roster.button('Appoint').click();
  expect((await server.outbox.next(email)).text).toContain('/confirm#');
  await roster.button(`Remove ${email} from Ashby`).click();
  await expect(page.getByRole('heading', { name: 'No captains yet' })).toBeVisible();
  await roster.button('Undo').click();

  for (const [tab, text] of [
    ['Captains', email],
    ['Numbers', 'Choose the range'],
    ['Dancers', 'Cy Marsh'],
  ]) {
    await roster.tab(tab).click();
    await expect(page.getByText(text)).toBeVisible();
    // Or axe counts a button that has scrolled half under the top bar as too small.
    await page.evaluate(() => scrollTo(0, 0));
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
