import { mkdir } from 'node:fs/promises';
import { expectAccessible, expectUsable } from './support/checks';
import { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { judgedRound } from './support/judgedRound';
import { button, join, OperatorConsole } from './support/operator';
import { Server } from './support/server';

test.use(LAPTOP);

test('after a restore, a judge’s phone sends again the card of a round that had been posted', async ({
  page,
  device,
}, testInfo) => {
  // It sets up two databases.
  test.slow();
  const server = await Server.start();
  try {
    const competition = await Competition.create(server);
    const judge = (await competition.addJudges(1))[0]!;
    const round = await judgedRound(competition, judge, { couples: 3 });
    await round.start();
    const phone = await JudgePhone.open(
      await device(PHONE, { baseURL: competition.origin }),
      judge,
    );
    await mkdir(testInfo.outputDir, { recursive: true });
    const backup = testInfo.outputPath('noon.zip');
    await server.command(['backup', backup]);
    await phone.mark('Final', [103, 101, 102]);
    await phone.expectAllSent();
    await round.act('POST', '/post', {});
    await expect(phone.heading).not.toHaveText('Your cards are in');

    await server.restore(backup);
    await expect
      .poll(round.counted, { timeout: 60_000 })
      .toEqual([{ version: 1, numbers: [103, 101, 102] }]);
    await phone.expectAllSent();

    await OperatorConsole.open(page, server);
    await expect(page.getByRole('region', { name: 'Backups' })).toContainText('Last backup:');
    await expectAccessible(page);
  } finally {
    await server.stop();
  }
});

test('an admin lends the competition to a laptop, and gives it back there', async ({
  competition,
  page,
  device,
}) => {
  // It sets up a second database.
  test.slow();
  await competition.signIn(page, 'admin');
  await page.goto('/admin/settings?tab=archive');
  await button(page, 'Make the command').click();
  const command = await page.getByText(/^floorcraft lend /).innerText();
  const { laptop, printed } = await Server.afterCommand(
    command.split(' ').slice(1),
    competition.slug,
  );
  try {
    await expect(page.getByText('This competition is on a laptop.')).toBeVisible();
    await button(page, 'Take it back').click();
    await expectAccessible(page);
    await button(page, 'Cancel').click();
    const family = await device(PHONE);
    await family.goto('/');
    await expect(family.getByText('These pages follow the venue')).toBeVisible();
    await expectUsable(family);

    const admin = await device(LAPTOP, { baseURL: `http://laptop.venue.test:${laptop.port}` });
    await join(
      admin,
      /\/invitation#\S+/.exec(printed)![0],
      'Odile Varga',
      'feather step, hover cross',
    );
    await admin.goto('/admin/settings?tab=archive');
    await button(admin, 'Give it back').click();
    await expectAccessible(admin);
    await admin.getByRole('dialog').getByRole('button', { name: 'Give it back' }).click();
    await expect(admin.getByText(/^It was given back on/)).toBeVisible();
    await expect(page.getByText('This competition is on a laptop.')).toBeHidden();
    await expect(family.getByText('These pages follow the venue')).toBeHidden();
  } finally {
    await laptop.stop();
  }
});
