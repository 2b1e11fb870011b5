import { readFile } from 'node:fs/promises';
import type { Route } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';

test.use(LAPTOP);

const WALTZ = 'Bronze Standard Waltz';
const RUMBA = 'Silver Latin Rumba';

test('finals are checked, released, withheld, scored for schools and printed', async ({
  page,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  const judges = await competition.addJudges(3);
  const [waltz] = (await competition.addEvent(WALTZ, 3)).rounds;
  const [rumba] = (await competition.addEvent(RUMBA, 2, { first: 201 })).rounds;
  const publicNumbers = async () => {
    const { rounds } = await competition.api('GET', '/schedule');
    return rounds.flatMap(({ placings }) => placings.map(({ number }) => number)).sort();
  };
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
  const card = page.getByRole('region', { name: WALTZ });

  await competition.signIn(page, 'admin');
  await page.goto('/admin/results');
  await expect(page.getByText('No finals yet')).toBeVisible();
  await competition.dance(waltz.id, judges);
  await competition.dance(rumba.id, judges);
  await expect(page.getByText('2 finals posted, 0 released.')).toBeVisible();
  await expect(card.getByRole('listitem').first()).toHaveText(
    '1st 101 Léo Lead101 & Zoë Follow101 Private',
  );
  await expectAccessible(page);

  await card.getByRole('link', { name: 'Full marks' }).click();
  await expect(page.getByRole('table', { name: /Waltz/ }).locator('tbody tr')).toHaveCount(3);
  await expectAccessible(page);
  expect(await publicNumbers()).toEqual([]);
  await link('All finals').click();

  await card.getByRole('button', { name: 'Release 3rd' }).dblclick({ delay: 100 });
  await expect(card.getByRole('button', { name: 'Release 2nd' })).toBeEnabled();
  expect(await publicNumbers()).toEqual([103]);
  await card.getByRole('button', { name: 'Release all' }).click();
  await expect(page.getByText('2 finals posted, 1 released.')).toBeVisible();
  expect(await publicNumbers()).toEqual([101, 102, 103]);
  await card.getByRole('button', { name: 'Withhold' }).click();
  await expect(card).toContainText('Not released');
  expect(await publicNumbers()).toEqual([]);

  await page.getByLabel('Find a final').fill('lead202');
  await expect(button('Release 1 final')).toBeVisible();
  await expect(card).toBeHidden();
  await page.getByLabel('Find a final').clear();
  await test.step('a release of many can be stopped part-way', async () => {
    const held: Route[] = [];
    await page.route('**/release', (route) => void held.push(route));
    await button('Release 2 finals').click();
    await button('Release').click();
    await expect(page.getByRole('dialog', { name: 'Releasing: 2 to go' })).toBeVisible();
    await button('Stop').click();
    await Promise.all([page.waitForResponse('**/release'), held[0].continue()]);
    await button('Release 1 final').click();
    expect(held).toHaveLength(1);
    expect(await publicNumbers()).toEqual([101, 102, 103]);
    await page.unroute('**/release');
  });
  await button('Release').click();
  await expect(page.getByText('2 finals posted, 2 released.')).toBeVisible();
  expect(await publicNumbers()).toEqual([101, 102, 103, 201, 202]);

  await link('School standings').click();
  const standings = page.getByRole('list', { name: 'School standings' });
  await expect(standings).toContainText('26 points');
  expect(errors).toEqual([]);
  await page.getByLabel('2nd', { exact: true }).fill('9');
  await button('Save points').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('1st', { exact: true }).fill('10');
  await button('Save points').click();
  await expect(standings).toContainText('42 points');
  await expectAccessible(page);

  await link('What is public').click();
  const switches = async () => {
    const { resultsPageShown, settings } = await competition.api('GET', '/competition');
    const { releaseOnPosting, hideMarks, hideStandings } = settings;
    return [resultsPageShown, releaseOnPosting, !hideMarks, !hideStandings];
  };
  const before = await switches();
  for (const [index, on] of before.entries()) {
    await expect(page.getByRole('checkbox').nth(index)).toBeChecked({ checked: on });
    await page.getByRole('checkbox').nth(index).click();
  }
  await expect.poll(switches).toEqual(before.map((on) => !on));

  await button('Print or download').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button('Placings as CSV').click(),
  ]);
  expect(file.suggestedFilename()).toBe(`${competition.slug}-placings.csv`);
  expect(await readFile(await file.path(), 'utf8')).toContain('Zoë Follow202');

  await page.getByRole('link', { name: 'Print Placings' }).click();
  await expect(
    page.getByRole('row', { name: /^2nd 202 Léo Lead202 .* Northfield$/ }),
  ).toBeVisible();
  await page.getByLabel('What to print').selectOption('School standings');
  await expect(page.getByRole('row', { name: '1st Northfield 5 42' })).toBeVisible();
  await page.getByLabel('What to print').selectOption('Full marks');
  await expect(page.getByRole('article')).toHaveCount(2);
  for (const format of ['Letter', 'A4']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), `pages on ${format}`).toHaveLength(2);
  }
  await page.getByLabel('Event', { exact: true }).selectOption(RUMBA);
  await expect(page.getByRole('article')).toContainText([RUMBA]);

  const chairman = await device(PHONE);
  await competition.signIn(chairman, 'chairman');
  await chairman.goto('/admin/results');
  await expect(chairman.getByRole('region', { name: WALTZ })).toContainText('Released');
  await expect(chairman.getByRole('button', { name: /Release|Withhold/ })).toHaveCount(0);
  await expectNoSidewaysScroll(chairman);
  await chairman.getByRole('link', { name: 'What is public' }).click();
  await expect(chairman.getByRole('checkbox', { disabled: true })).toHaveCount(4);
});
