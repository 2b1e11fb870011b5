// What every form and write does by itself, shown on the settings.

import { expectAccessible } from './support/checks';
import { expect, LAPTOP, test } from './support/fixtures';
import { held } from './support/held';
import { Settings } from './support/settings';

test.use(LAPTOP);
test.beforeEach(({ page, competition }) => competition.signIn(page, 'admin'));

test('a dialog closes in mid-save, and the failure is seen and retried on another page', async ({
  page,
  competition,
}) => {
  const settings = await Settings.open(page, 'schools');
  await settings.button('Add a school').click();
  await settings.field('Name').fill('École Nord');
  const lost = await held(page, '**/api/v1/schools', () => page.keyboard.press('Enter'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Officials' }).click();
  await lost.abort();
  await expect(page.getByRole('alert')).toContainText(/Add a school.*may not have been saved/);
  await expectAccessible(page);
  const added = async () =>
    (await competition.api('GET', '/schools')).filter(({ name }) => name === 'École Nord');
  expect(await added()).toEqual([]);

  const again = await held(page, '**/api/v1/schools', () => settings.button('Try again').click());
  const key = lost.request().headers()['idempotency-key'];
  expect(key).toHaveLength(36);
  expect(again.request().headers()['idempotency-key']).toBe(key);
  await again.continue();
  await expect.poll(added).toHaveLength(1);
});

test('unsaved edits are asked about, outlive their tab, and yield only where they clash', async ({
  page,
  competition,
}) => {
  const first = await Settings.open(page, 'details');
  await first.field('Location').fill('Alder Hall');
  await first.field('Description').fill('Two days');
  await page.getByRole('link', { name: 'Officials' }).click();
  await first.button('Stay').click();
  await expect(first.field('Location')).toHaveValue('Alder Hall');
  await page.close();

  await competition.api('PATCH', '/competition', { location: 'Elsewhere' });
  const second = await Settings.open(await page.context().newPage(), 'details');
  await expect(second.field('Location')).toHaveValue('Alder Hall');
  await second.button('Use their version').click();
  await expect(second.field('Location')).toHaveValue('Elsewhere');
  expect(await second.save()).toEqual({ description: 'Two days' });
  await second.page.getByRole('link', { name: 'Officials' }).click();
  await expect(second.page).toHaveURL(/officials/);
});

test('with the stream down, a stale save is refused and then merged with the other change', async ({
  page,
  competition,
}) => {
  await page.route('**/api/v1/live*', (route) => route.abort());
  const settings = await Settings.open(page, 'eligibility');
  await settings.field('Most entries').fill('12');
  const rules = async () => (await competition.api('GET', '/terms')).eligibility;
  const theirs = { ...(await rules()), levelSpan: 2 };
  await competition.api('PUT', '/terms/eligibility', theirs);

  await settings.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('Someone else saved changes first');
  await expect(settings.field('From lowest level to highest')).toHaveValue('2');
  expect(await rules()).toEqual(theirs);
  await settings.save();
  expect(await rules()).toEqual({ ...theirs, maxEntries: 12 });
});
