// Closing a dialog while it saves must not leave a person believing in a save that failed.

import { expect, LAPTOP, test } from './support/fixtures';
import { held } from './support/held';
import { enterTeams, FLAT_PRICES } from './support/money';
import { button, OperatorConsole } from './support/operator';

test.use(LAPTOP);

test('a payment that fails after Escape says so, and is recorded once when tried again', async ({
  page,
  competition,
}) => {
  await enterTeams(competition);
  await competition.api('PUT', '/terms/prices', FLAT_PRICES);
  await competition.signIn(page, 'admin');
  await page.goto('/admin/invoices');
  await page.getByRole('link', { name: /^Northfield/ }).click();
  await button(page, 'Add payment').click();
  await page.getByLabel('Amount').fill('120');
  const dialog = page.getByRole('dialog');
  const record = button(page, 'Record payment');

  const failing = await held(page, '**/ledger', () => record.click());
  await expect(record).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await failing.abort();
  await expect(page.getByRole('alert')).toContainText(/Payment from Northfield.*can’t be reached/);

  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: 'Settled' })).toBeVisible();
});

test('a refusal that comes after Cancel is shown', async ({ page, competition }) => {
  await competition.signIn(page, 'admin');
  await page.goto('/admin/staff');
  await button(page, 'New token').click();
  const name = page.getByRole('dialog').getByLabel('Name');
  await name.fill(' ');

  const refused = await held(page, '**/tokens', () => button(page, 'Create').click());
  await expect(button(page, 'Create')).toBeDisabled();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await refused.continue();
  await expect(page.getByRole('alert')).toContainText('Not done: New token');
});

test('a token’s secret is shown even if its dialog was closed', async ({ page, competition }) => {
  await competition.signIn(page, 'admin');
  await page.goto('/admin/staff');
  await button(page, 'New token').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Club website');
  const sent = await held(page, '**/tokens', () => button(page, 'Create').click());
  await button(page, 'Cancel').click();
  await sent.continue();
  await expect(page.getByLabel('Secret')).not.toBeEmpty();
});

test('a switch that fails after its dialog has closed says so', async ({
  page,
  server,
  competition,
}) => {
  const operator = await OperatorConsole.open(page, server);
  await operator.search(competition.slug);
  await expect(operator.rows).toHaveCount(1);
  await button(page, /^Manage /).click();
  const points = operator.dialog.getByLabel('Earns points');
  const sent = await held(page, '**/points', () => points.click());
  await expect(points).toHaveAttribute('aria-busy', 'true');
  await button(page, 'Close').click();
  await expect(operator.dialog).toBeHidden();
  await sent.abort();
  await expect(page.getByRole('alert')).toContainText('can’t be reached');

  await button(page, 'Try again').click();
  await button(page, /^Manage /).click();
  await expect(points).not.toBeChecked();
});
