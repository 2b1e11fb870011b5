import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';

const banner = (page) => page.getByRole('complementary', { name: 'Rehearsal' });

test('an organiser rehearses on a copy, restarts it and deletes it, and the real one stays', async ({
  competition,
  device,
}) => {
  // It waits while a whole day is danced.
  test.slow();
  const judges = await competition.addJudges(3);
  const { rounds } = await competition.addEvent('Bronze Standard Waltz', 12);
  for (const { id } of rounds) await competition.seat(id, judges);
  const before = await competition.api('GET', '/schedule');
  const { email, password } = await competition.addStaff('admin');

  const real = await device(LAPTOP);
  await real.goto('/admin/rehearsal');
  await real.getByLabel('Email').fill(email);
  await real.getByLabel('Password', { exact: true }).fill(password);
  await real.keyboard.press('Enter');
  await real.getByRole('button', { name: 'Make a rehearsal' }).click();
  const url = await real.getByLabel('The rehearsal’s address').inputValue();
  await expect(banner(real)).toBeHidden();
  await expectAccessible(real);

  const [copy] = await Promise.all([
    real.context().waitForEvent('page'),
    real.getByRole('link', { name: 'Open the rehearsal' }).click(),
  ]);
  await expect(banner(copy)).toContainText('Not the real competition');

  await expect(copy.getByRole('radio', { name: 'The judges' })).toBeChecked();

  await test.step('a volunteer takes a judge’s seat, and gives it back', async () => {
    await copy.getByRole('checkbox', { name: 'Judge 2' }).check();
    const judge = await device(PHONE);
    await judge.goto(await copy.getByLabel('Link for Judge 2').inputValue());
    await expect(judge.getByText('Judge 2').first()).toBeVisible();
    await expect(banner(judge)).toBeInViewport();
    await expectAccessible(copy);
    await copy.getByRole('checkbox', { name: 'Judge 2' }).uncheck();
  });

  const phone = await device(PHONE);
  await phone.goto(new URL('/live', url).href);
  await expect(banner(phone)).toBeInViewport();
  await expect(phone.getByText('Dancing hasn’t begun yet.')).toBeVisible();
  await expectNoSidewaysScroll(phone);

  await expect(real.getByText('Set-up:')).toBeVisible();
  await expect(copy.getByText('Set-up:')).toBeHidden();

  await copy.getByLabel('A round lasts').selectOption('5 seconds');
  await copy.getByRole('radio', { name: 'The whole day' }).check();
  await expect(phone.getByText('Results out')).toBeVisible({ timeout: 60_000 });
  expect((await competition.api('GET', '/schedule')).rounds).toEqual(before.rounds);

  const confirm = async (name) => {
    await real.getByRole('button', { name }).click();
    await real.getByRole('dialog').getByRole('button', { name }).click();
  };
  await confirm('Restart');
  await expect(real.getByText('has started over')).toBeVisible();
  await expect(phone.getByText('Dancing hasn’t begun yet.')).toBeVisible({ timeout: 45_000 });

  await confirm('Delete');
  await expect(real.getByRole('button', { name: 'Make a rehearsal' })).toBeVisible();
  expect((await phone.reload()).status()).toBe(404);
});
