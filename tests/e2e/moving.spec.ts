import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { button, join, OperatorConsole, unique } from './support/operator';
import { Server } from './support/server';

const ORIGINAL = path.join(
  import.meta.dirname,
  '../../services/server/tests/api/fixtures/original.json',
);

test.use(LAPTOP);

async function downloadArchive(page: Page, origin: string, file: string) {
  await page.goto(`${origin}/admin/settings?tab=archive`);
  const download = page.waitForEvent('download');
  await button(page, 'Download the archive').click();
  await (await download).saveAs(file);
}

test('a day runs on a laptop over plain HTTP, and then replaces the hosted copy', async ({
  server,
  competition,
  page,
  device,
}, testInfo) => {
  // It sets up a second database, and drives five browsers.
  test.slow();
  const { rounds } = await competition.addEvent('Gold Jive', 3);
  const final = rounds[0]!.id;
  await competition.seat(final, await competition.addJudges(1));
  await competition.api('PATCH', '/competition', {
    resultsPageShown: true,
    settings: { releaseOnPosting: true },
  });
  const [morning, evening] = [testInfo.outputPath('am.zip'), testInfo.outputPath('pm.zip')];
  await competition.signIn(page, 'admin');
  await downloadArchive(page, competition.origin, morning);
  await expectAccessible(page);

  const { laptop, printed } = await Server.atVenue(morning, competition.slug);
  try {
    const venue = `http://laptop.venue.test:${laptop.port}`;
    const admin = await device(LAPTOP, { baseURL: venue });
    await join(
      admin,
      /\/invitation#\S+/.exec(printed)![0],
      'Odile Varga',
      'feather step, hover cross',
    );

    const latecomer = await device(PHONE, { baseURL: venue });
    await latecomer.goto('/register');
    await expect(latecomer.getByText('The organizers can enter you.')).toBeVisible();
    await latecomer.close();

    await admin.goto('/admin/staff');
    await admin.getByLabel('Email').fill('toby@example.org');
    await button(admin, 'Make a link').click();
    await expect(admin.getByRole('img', { name: /QR code that invites toby/ })).toBeVisible();
    const invitation = await admin.getByLabel('Invitation link').inputValue();
    await expectAccessible(admin);
    const desk = await device(LAPTOP, { baseURL: venue });
    await join(desk, invitation, 'Tobias Renwick', 'whisk and chassé');
    await desk.goto('/admin/scrutineer');
    await desk.getByRole('button', { name: /^Start/ }).click();

    const [judge] = await admin.evaluate(async () => (await fetch('/api/v1/officials')).json());
    expect(new URL(judge.link).origin).toBe(venue);
    const phone = await JudgePhone.open(await device(PHONE, { baseURL: venue }), judge);
    expect(await phone.page.evaluate(() => window.isSecureContext)).toBe(false);
    await phone.mark('Final', [103, 101, 102]);
    await phone.expectAllSent();
    await desk.getByRole('button', { name: /^Post/ }).click();
    await expect(phone.heading).not.toHaveText('Your cards are in');
    await downloadArchive(admin, venue, evening);
  } finally {
    await laptop.stop();
  }

  const spectator = await device(PHONE);
  await spectator.goto('/results');
  await competition.api('PATCH', '/competition', { location: 'The gymnasium' });
  const { dialog } = await OperatorConsole.open(page, server);
  await button(page, 'Import').click();
  await dialog.getByLabel('File to import').setInputFiles(evening);
  await dialog.getByRole('radio', { name: /^In place of/ }).check();
  await dialog.getByLabel('Web address').fill(competition.slug);
  await button(page, 'Replace').click();
  await expect(dialog).toContainText('has changed since the export');
  await expectAccessible(page);
  await expect(button(page, 'Replace it anyway')).toBeDisabled();
  await dialog.getByRole('checkbox', { name: /^Lose what/ }).check();
  await button(page, 'Replace it anyway').click();
  await expect(dialog).toContainText('1 round and 1 card');

  await expect(spectator.getByText('Lead103')).toBeVisible();
  const { events } = await competition.api('GET', '/results');
  expect(events[0].placings).toMatchObject([{ number: 103 }, { number: 101 }, { number: 102 }]);
});

test('an export of the original product comes in with a report, and results as published', async ({
  server,
  page,
  device,
}) => {
  const { dialog } = await OperatorConsole.open(page, server);
  await button(page, 'Import').click();
  const chosen = dialog.getByLabel('File to import');
  const cutShort = { name: 'old.json', mimeType: 'application/json', buffer: Buffer.from('{"ev') };
  await chosen.setInputFiles(cutShort);
  await dialog.getByLabel('Web address').fill(unique());
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toContainText('Nothing was imported. The JSON is damaged or cut short');

  await chosen.setInputFiles(ORIGINAL);
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toContainText('101 has place 2 where its marks give 1');
  await expect(dialog).toContainText('competitionMetadata/mascot');
  await expect(dialog).toContainText('Irena Voss: https://photos.example.org/irena.jpg');
  await expectAccessible(page);

  const phone = await device(PHONE);
  const site = await dialog.getByRole('link').getAttribute('href');
  await phone.goto(`${site}/results/gold-latin-chacha-rumba`);
  await expect(phone.getByText('This result stands as it was first published.')).toBeVisible();
  const rows = phone.getByRole('table', { name: 'Marks and published places' }).getByRole('row');
  await expect(rows.nth(1).getByRole('cell')).toHaveText(['2', '2', '1', '1']);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
});
