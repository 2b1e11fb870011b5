import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { printedPages } from './support/money';

test.use(LAPTOP);

async function expectPrintedPages(page: Page, pages: number) {
  expect(await printedPages(page)).toEqual({ letter: pages, a4: pages });
}

test('an event is run on paper, from the sheets to the signed record', async ({
  page,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  const judges = await competition.addJudges(3);
  const name = 'Bronze Standard';
  await competition.api('POST', '/events', { name, dances: ['Waltz', 'Tango'] });
  const [semi, final] = (await competition.addEvent(name, 12)).rounds;
  const act = (method: string, path: string, body?: unknown) =>
    competition.api(method, `/rounds/${semi.id}${path}`, body);
  await competition.seat(semi.id, judges);
  await act('PATCH', '', { heats: 2 });
  const sheets = page.getByRole('article');
  const print = (label: string) => page.getByLabel('What to print').selectOption({ label });

  await competition.signIn(page, 'scrutineer');
  await page.goto('/print-sheets');
  await expect(sheets).toHaveCount(6);
  await expect(sheets.first()).toContainText('Waltz · Recall 6 from 12');
  await expect(sheets.last()).toContainText('Judge C: Judge 3');
  await expect(sheets.first().getByRole('list', { name: 'Heat 2' }).locator('li')).toHaveCount(6);
  await expectPrintedPages(page, 6);
  await expectAccessible(page);

  const { couples } = await act('GET', '/sheet');
  await act('PUT', `/scratches/${couples.find(({ number }) => number === 112).entryId}`);
  await expect(sheets.first()).toContainText('Recall 6 from 11');
  await expect(sheets.first()).not.toContainText('112');

  await print('Deck lists');
  await expect(sheets.getByRole('row', { name: /Lead/ })).toHaveCount(11);
  await expect(sheets.getByRole('row', { name: '101 Léo Lead101 & Zoë Follow101' })).toBeVisible();

  await print('Program');
  await expect(sheets.getByRole('row', { name: /Semi-Final 11 6$/ })).toBeVisible();

  await print('Blank spares');
  await page.getByLabel('Copies').selectOption('5');
  await expect(sheets).toHaveCount(5);
  await expectPrintedPages(page, 5);

  await print('Back numbers');
  await page.getByLabel('From number').fill('103');
  await page.getByLabel('To number').fill('106');
  await expect(sheets).toHaveText([/103.*104/, /105.*106/]);
  await expectPrintedPages(page, 2);

  await print('Judges’ sign-in slips');
  await expect(page.getByText('Ask an admin to print these')).toBeVisible();

  await act('POST', '/start');
  const marked = await competition.mark(semi.id);
  const { version } = await act('POST', '/cards', {
    id: randomUUID(),
    judgeId: judges[0].id,
    danceId: marked.slots[0].danceId,
    fieldVersion: marked.fieldVersion,
    basedOn: 1,
    marks: couples.filter(({ number }) => number < 106).map(({ entryId }) => entryId),
  });
  await act('POST', '/post', { version });
  await page.goto(`/print-sheets?what=records&judge=${judges[0].id}`);
  await expect(sheets.locator('tbody tr')).toHaveText([
    /Waltz101, 102, 103, 104, 105, 106Replaced$/,
    /Tango101, 102, 103, 104, 105, 106Stands$/,
    /Waltz101, 102, 103, 104, 105StandsAmendment 1$/,
  ]);

  await competition.seat(final.id, judges);
  await print('Judges’ sheets');
  await expect(sheets).toContainText(['Waltz · Place 6 couples', 'Tango · Place 6 couples']);
  await expectPrintedPages(page, 2);
  expect(errors).toEqual([]);

  const admin = await device(PHONE);
  await competition.signIn(admin, 'admin');
  await admin.goto('/print-sheets?what=slips');
  await expect(admin.locator('code')).toHaveText(judges.map(({ code }) => code!));
  await expect(admin.getByRole('img', { name: /^QR code/ })).toHaveCount(3);
  await expectNoSidewaysScroll(admin);
  await expectPrintedPages(admin, 1);
});

test('slips are printed from Officials, and Back returns there', async ({ page, competition }) => {
  await competition.addJudges(3);
  await competition.signIn(page, 'admin');
  await page.goto('/admin/officials');
  await page.getByRole('link', { name: 'Print sign-in slips' }).click();
  await expect(page.getByRole('button', { name: 'Print 3 slips' })).toBeEnabled();
  await page.getByLabel('What to print').selectOption({ label: 'Placings' });
  await expect(page.getByText('No final has been posted yet.')).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page).toHaveURL('/admin/officials');
});
