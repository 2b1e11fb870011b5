import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { enter, enterTeams, FLAT_PRICES, payerId, printedPages } from './support/money';
import { button, unique } from './support/operator';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const invoiceLink = (page: Page, payer: string) =>
  page.getByRole('link', { name: new RegExp(`^${payer}`) });
const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

async function record(page: Page, opener: string, amount: string, note = '') {
  await button(page, opener).click();
  await page.getByLabel('Amount').fill(amount);
  await page.getByLabel('Note').fill(note);
  await button(page, /^Record/).click();
}

test.beforeEach(async ({ page, competition }) => {
  await enterTeams(competition);
  await competition.signIn(page, 'admin');
});

test('prices set on screen give each school its invoice', async ({ page }) => {
  const errors = watchConsole(page);
  await page.goto('/admin/fees');
  const examples = page.getByRole('region', { name: 'What dancers would pay' });
  await button(page, /^One fee for everyone/).click();
  await expect(examples.getByRole('row', { name: /Nightclub/ })).toContainText('$15.00$20.00');
  await expectAccessible(page);
  await button(page, /^Flat fee by category/).click();
  await expect(examples).toContainText('$50.00$55.00$65.00');
  await button(page, /^Pay by the event/).click();
  await expect(examples).toContainText('$65.00$75.00$90.00');

  const student = page.getByRole('group', { name: 'Student' });
  await student.getByLabel('Late').fill('forty');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await expect(student.getByLabel('Late')).toBeFocused();
  for (const tier of ['Early', 'Regular', 'Late']) await student.getByLabel(tier).fill('32.50');
  await expect(examples).toContainText('$32.50$32.50$32.50');
  await page.getByLabel('Payment instructions').fill('Cheques to <b>Larkspur</b>.');

  await page.getByRole('link', { name: 'Invoices' }).click();
  await button(page, 'Leave').click();
  await expect(figure(page, 'Charged')).toContainText('$0.00');
  await page.goBack();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Invoices' }).click();
  await expect(figure(page, 'Still owed')).toContainText('$215.00');
  await expect(page.getByRole('list', { name: 'Dancers on their own' })).toContainText('Ivy Stone');
  await expectAccessible(page);
  await page.getByLabel('Search invoices').fill('zoe');
  await expect(invoiceLink(page, 'Easton')).toHaveCount(0);
  await invoiceLink(page, 'Northfield').click();
  await expect(page.getByRole('row', { name: /Zoë Adler/ })).toContainText('$42.50');
  await expect(heading(page, '$117.50 owed')).toBeVisible();
  await expect(page.getByText('Cheques to <b>Larkspur</b>.')).toBeVisible();
  expect(errors).toEqual([]);
});

test('a stale save of prices keeps a colleague’s new fee, and unsaved ones outlive their tab', async ({
  page,
  competition,
  device,
}) => {
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  const stored = async () => (await competition.api('GET', '/terms')).prices;
  const laptop = await device(LAPTOP);
  await competition.signIn(laptop, 'admin');
  await laptop.context().route(/\/api\/v1\/live\b/, (stream) => stream.abort());
  await laptop.goto('/admin/fees');
  await laptop.getByLabel('Payment instructions').fill('Pay at the door.');
  const theirs = await laptop.context().newPage();
  await laptop.close();
  await theirs.goto('/admin/fees');
  await expect(theirs.getByLabel('Payment instructions')).toHaveValue('Pay at the door.');

  await page.goto('/admin/fees');
  await page.getByLabel('Regular').fill('45');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const raised = await stored();
  expect(raised.categories[0].regular).toBe(4500);

  await expect(theirs.getByLabel('Regular')).toHaveValue('40');
  await button(theirs, 'Save').click();
  await expect(theirs.getByRole('alert')).toContainText('Someone else saved changes first');
  await expect(theirs.getByLabel('Regular')).toHaveValue('45');
  await expect(theirs.getByRole('region', { name: 'What dancers would pay' })).toContainText(
    '$45.00',
  );
  expect(await stored()).toEqual(raised);
  await button(theirs, 'Save').click();
  await expect(theirs.getByText('Saved', { exact: true })).toBeVisible();
  expect(await stored()).toEqual({ ...raised, instructions: 'Pay at the door.' });
});

test('the ledger follows payments, refunds, voids and a change of payer', async ({
  page,
  competition,
}) => {
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  await page.goto('/admin/invoices');
  await invoiceLink(page, 'Northfield').click();
  await record(page, 'Add payment', '$150', 'Cheque 1042');
  await expect(heading(page, '$30.00 overpaid')).toBeVisible();
  await record(page, 'Refund', '30');
  await expect(heading(page, 'Settled')).toBeVisible();

  await record(page, 'Adjust', '12,50');
  await expect(page.getByLabel('Note')).toHaveAttribute('aria-invalid');
  await page.getByLabel('Note').fill('Lent us their floor');
  await button(page, 'Record adjustment').click();
  await expect(heading(page, '$12.50 overpaid')).toBeVisible();

  await button(page, 'Void payment by check, $150.00').click();
  await button(page, 'Void').click();
  await expect(heading(page, '$137.50 owed')).toBeVisible();
  await expect(page.getByRole('row', { name: /Cheque 1042/ })).toContainText('Voided');
  await expectAccessible(page);
  await expect(button(page, 'Undo')).toBeHidden();
  await record(page, 'Add payment', '150');
  await expect(heading(page, '$12.50 overpaid')).toBeVisible();

  await button(page, 'Move Omar Haddad').click();
  await page.getByLabel('Payer').selectOption('Easton');
  await button(page, 'Move').click();
  await expect(heading(page, '$52.50 overpaid')).toBeVisible();
  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'All invoices' }).click();
  await expect(invoiceLink(page, 'Easton')).toContainText('$120.00 owed');
  await expect(figure(page, 'Received')).toContainText('$120.00');
  await expect(figure(page, 'Still owed')).toContainText('$160.00');
  await expectNoSidewaysScroll(page);
  await button(page, 'Export').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Ledger as CSV').click(),
  ]);
  expect(await readFile(await file.path(), 'utf8')).toContain('Lent us their floor');
});

test('a mailed link opens signed out, and dies when revoked', async ({
  page,
  server,
  competition,
  device,
}) => {
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  const email = `${unique()}@example.org`;
  const mailedLink = async () =>
    /http\S+\/invoice\/\S+/.exec((await server.outbox.next(email)).text)![0];
  await page.goto('/admin/invoices');
  await invoiceLink(page, 'Easton').click();
  await page.getByLabel('Mail to').fill(email);
  await button(page, 'Mail the link').click();
  const first = await mailedLink();
  await expect(page.getByLabel('Private link')).toHaveValue(first);

  const phone = await device(PHONE, { colorScheme: 'dark' });
  await phone.goto(first);
  await expect(figure(phone, 'Balance due')).toHaveText('$80.00');
  await expect(phone.getByRole('article', { name: 'Easton' })).toContainText('Larkspur Ballroom');
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  expect(await printedPages(phone)).toEqual({ letter: 1, a4: 1 });

  await button(page, 'Revoke').click();
  await expect(page.getByLabel('Private link')).not.toHaveValue(first);
  await phone.reload();
  await expect(heading(phone, 'This link doesn’t work')).toBeVisible();

  await page.getByRole('link', { name: 'All invoices' }).click();
  await button(page, 'Mail invoices').click();
  await expect(page.getByRole('dialog')).toContainText(
    'No email address for Northfield; Ivy Stone',
  );
  await button(page, 'Mail 1 invoice').click();
  await phone.goto(await mailedLink());
  await expect(figure(phone, 'Balance due')).toHaveText('$80.00');
});

test('the front desk works through a queue from the keyboard', async ({ page, competition }) => {
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  await competition.api('PUT', '/terms/waiver', { text: 'I dance at my own risk.' });
  const errors = watchConsole(page);
  const card = (name: string) => page.getByRole('region', { name });
  const search = page.getByRole('combobox', { name: 'Find a dancer' });
  await page.goto('/admin/frontdesk');
  await expect(search).toBeFocused();

  await page.keyboard.type('10');
  await expect(heading(page, 'Nobody matches')).toBeVisible();
  await page.keyboard.type('1');
  await expect(page.getByRole('option')).toHaveText([/Léo Marchand/, /Zoë Adler/]);
  await expect(card('Léo Marchand')).toContainText('Northfield owes $120.00');
  await expect(card('Léo Marchand')).toContainText('Waiver not signed');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 of 6 checked in')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Zoë Adler is checked in.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(card('Zoë Adler').getByRole('button', { name: 'Check in' })).toBeVisible();
  await button(page, 'Signed on paper').click();
  await expect(card('Zoë Adler')).not.toContainText('Waiver not signed');

  await page.keyboard.type('easton');
  await expect(page.getByRole('option')).toHaveCount(2);
  await page.getByRole('option', { name: /Mina Rao/ }).click();
  await button(page, 'Dancer pays').click();
  await expect(page.getByLabel('Amount')).toHaveValue('40');
  await page.keyboard.press('Enter');
  await expect(card('Mina Rao')).toContainText('Easton still owes $40.00 for others');
  await button(page, 'School pays').click();
  await page.keyboard.press('Enter');
  await expect(button(page, 'School pays')).toHaveCount(0);

  await page.keyboard.type('ivy');
  await expect(card('Ivy Stone')).toContainText('Ivy Stone owes $40.00');
  await button(page, 'Sell tickets').click();
  await page.keyboard.type('3');
  await button(page, 'Sell for $15.00').click();
  await expect(page.getByText('Sold 3 × Day pass')).toBeVisible();
  await expect(search).toBeFocused();

  await page.goto('/admin/invoices');
  await expect(figure(page, 'Ticket sales')).toHaveText('$15.00 3 tickets');
  await expect(invoiceLink(page, 'Easton')).toContainText('Settled');
  await button(page, 'Void 3 × Day pass').click();
  await button(page, 'Void').click();
  await expect(figure(page, 'Ticket sales')).toHaveText('$0.00 0 tickets');
  expect(errors).toEqual([]);
});

test('each payer starts a page, on Letter and on A4', async ({ page, competition }) => {
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  await page.emulateMedia({ colorScheme: 'dark' });
  async function print(query: string, title: string) {
    await page.goto(`/print-invoices${query}`);
    await expect(heading(page, title)).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    return printedPages(page);
  }
  expect(await print('', '3 invoices')).toEqual({ letter: 3, a4: 3 });
  await expect(page.getByRole('article').first()).toHaveCSS('color', 'rgb(29, 26, 22)');
  await expectAccessible(page);

  const numbers = Array.from({ length: 25 }, (_, index) => 201 + index);
  await enter(
    competition,
    numbers.map((n) => `Gold Latin Jive,${n},Al,Lead${n},Kingsley,Bo,Follow${n},Kingsley`),
  );
  const long = await print(`?payer=${await payerId(competition, 'Kingsley')}`, '1 invoice');
  expect(Math.min(long.letter, long.a4)).toBeGreaterThan(1);
  expect(await print('', '4 invoices')).toEqual({ letter: long.letter + 3, a4: long.a4 + 3 });
});
