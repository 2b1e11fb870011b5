import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const card = (page: Page, name: string) => page.getByRole('listitem', { name });

function png(width: number, height: number) {
  const image = new PNG({ width, height });
  image.data.fill(200);
  return PNG.sync.write(image);
}

async function choosePhoto(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, /^(Add|Replace) photo of/).click();
  await (await chooser).setFiles({ name, mimeType: 'image/png', buffer });
}

/** Width over height of the photo as the browser decoded it. */
const shapeOfPhoto = (page: Page) =>
  page
    .locator('main img')
    .evaluate((img: HTMLImageElement) => img.naturalWidth / img.naturalHeight);

/** Reads the QR code from the screen's pixels, as a camera would. */
async function scan(page: Page) {
  const shot = await page.getByRole('img', { name: /^QR code/ }).screenshot();
  const { data, width, height } = PNG.sync.read(shot);
  expect(width).toBeGreaterThanOrEqual(250);
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })
    ?.data;
}

test.beforeEach(({ page, competition }) => competition.signIn(page, 'admin'));

test('officials are typed one after another, then edited', async ({ page, competition }) => {
  const errors = watchConsole(page);
  await page.goto('/admin/officials');
  await expect(page.getByRole('heading', { name: 'No officials yet' })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Name').click();
  await page.keyboard.type('Zoë Marsh\nAda Quill\n<i>Bo</i> Reed\nCy Fenn');
  await page.getByLabel('Role').selectOption('Another title…');
  await page.getByLabel('Title', { exact: true }).fill('Photographer');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main').getByRole('listitem')).toContainText([
    /Judge A\s*Zoë Marsh/,
    /Judge B\s*Ada Quill/,
    /Judge C\s*<i>Bo<\/i> Reed/,
    /Photographer\s*Cy Fenn/,
  ]);
  await expect(page.getByLabel('Name')).toBeFocused();
  await expectAccessible(page);
  expect(errors).toEqual([]);

  const dialog = page.getByRole('dialog');
  await button(page, 'Edit Cy Fenn').click();
  await dialog.getByLabel('Role').selectOption('Judge');
  await dialog.getByLabel('Letter').fill('a');
  await dialog.getByLabel('Bio').fill('Danced Smooth for ten years.');
  await button(page, 'Save').click();
  await expect(dialog.getByLabel('Letter')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await dialog.getByLabel('Letter').fill('k');
  await button(page, 'Save').click();
  await expect(card(page, 'Cy Fenn')).toContainText(/Judge K.*Danced Smooth for ten years/);
  expect((await competition.api('GET', '/programme')).officials).toHaveLength(4);
});

test('a name that could not be saved is not lost', async ({ page }) => {
  await page.goto('/admin/officials');
  await page.getByLabel('Name').fill('Ada Quill');
  await page.context().setOffline(true);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Ada Quill may not have been added');
  await page.context().setOffline(false);
  await page.keyboard.press('Enter');
  await expect(card(page, 'Ada Quill')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a photo is chosen, refused with the reason, dropped, removed and restored', async ({
  page,
  competition,
}) => {
  await competition.addJudges(1);
  await page.goto('/admin/officials');

  let arrive = () => {};
  const held = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/photo', (route) => held.then(() => route.continue()), { times: 1 });
  await choosePhoto(page, 'tall.png', png(200, 400));
  await expect(page.getByRole('progressbar', { name: 'Uploading tall.png' })).toBeVisible();
  arrive();
  await expect.poll(() => shapeOfPhoto(page)).toBe(0.5);

  await choosePhoto(page, 'logo.svg', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
  await expect(page.getByRole('alert')).toContainText(/logo\.svg: .*JPEG/);
  await expectAccessible(page);
  await choosePhoto(page, 'huge.png', Buffer.alloc(20 << 20));
  await expect(page.getByRole('alert')).toContainText(/huge\.png: .*15 MB/);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'wide.png', { type: 'image/png' }));
      return transfer;
    },
    [...png(400, 200)],
  );
  await card(page, 'Judge 1').dispatchEvent('drop', { dataTransfer });
  await expect.poll(() => shapeOfPhoto(page)).toBe(2);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Remove photo of Judge 1').click();
  await expect(button(page, 'Add photo of Judge 1')).toBeVisible();
  await button(page, 'Undo').click();
  await expect.poll(() => shapeOfPhoto(page)).toBe(2);

  await button(page, 'Edit Judge 1').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('heading', { name: 'No officials yet' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect.poll(() => shapeOfPhoto(page)).toBe(2);
  expect(await competition.api('GET', '/officials')).toMatchObject([
    { name: 'Judge 1', letter: 'A' },
  ]);
});

test('Undo gives back the same judge, with their link and their seats', async ({
  page,
  competition,
}) => {
  const judges = await competition.addJudges(2);
  const { rounds } = await competition.addEvent('Gold Smooth Waltz', 12);
  for (const { id } of rounds) {
    await competition.api('PUT', `/rounds/${id}/panel`, { judgeIds: judges.map(({ id }) => id) });
  }
  const panels = async () =>
    (await competition.api('GET', '/desk')).rounds.map(({ panel }) =>
      panel.map(({ judgeId }) => judgeId),
    );
  const before = { officials: await competition.api('GET', '/officials'), panels: await panels() };
  await page.goto('/admin/officials');
  await button(page, 'Edit Judge 1').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption({ index: 1 });
  await expect(page.getByRole('dialog')).toContainText('They will be taken off 2 panels.');

  await button(page, 'Remove').click();
  await page.getByText('Removed Judge 1, who was on 2 panels.').hover();
  expect(await panels()).toEqual([[judges[1].id], [judges[1].id]]);
  await button(page, 'Undo').click();
  await expect(card(page, 'Judge 1')).toBeVisible();
  expect(await competition.api('GET', '/officials')).toEqual(before.officials);
  expect(await panels()).toEqual(before.panels);
});

test('a judge who has judged is not removed', async ({ page, competition }) => {
  const { rounds } = await competition.addEvent('Gold Smooth Waltz', 3);
  await competition.dance(rounds[0].id, await competition.addJudges(1));
  await page.goto('/admin/officials');
  await button(page, 'Edit Judge 1').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Judge 1');
  expect(await competition.api('GET', '/officials')).toHaveLength(1);
});

test('a judge’s sign-in is hidden until asked for, scans, copies and is revoked', async ({
  page,
  competition,
  device,
}) => {
  const [judge, second] = await competition.addJudges(2);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/admin/officials');
  await expect(card(page, 'Judge 1')).toBeVisible();
  expect(await page.content()).not.toContain('#key=');
  expect(await page.locator('body').textContent()).not.toContain(judge.code);

  const dialog = page.getByRole('dialog');
  await button(page, 'Show sign-in for Judge 1').click();
  await expect(dialog.getByRole('code')).toHaveText(judge.code!);
  expect(await scan(page)).toBe(judge.link);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(judge.link);
  await expectAccessible(page);

  await button(page, 'Revoke…').click();
  await expectAccessible(page);
  await button(page, 'Revoke').click();
  await expect(dialog).toContainText('This one is new');
  const [renewed] = await competition.api('GET', '/officials');
  expect(renewed.link).not.toBe(judge.link);
  await expect(dialog.getByRole('code')).toHaveText(renewed.code);
  await expect(competition.api('POST', '/judge-code', { code: judge.code })).rejects.toThrow('401');
  const phone = await device(PHONE);
  await phone.goto((await scan(page))!);
  await expect(phone.getByText('Judge 1').first()).toBeVisible();

  // As on a venue's plain HTTP, which has no clipboard API.
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Next: B').click();
  await button(page, 'Copy link').click();
  expect(await clipboard.evaluate((real) => real.readText())).toBe(second.link);
});

test('officials fit a phone, and the QR code scans in the dark', async ({
  competition,
  device,
}) => {
  const [judge] = await competition.addJudges(2);
  await competition.api('POST', '/officials', { name: 'W'.repeat(60), role: 'M'.repeat(60) });
  const page = await device(PHONE, { colorScheme: 'dark' });
  await competition.signIn(page, 'admin');
  await page.goto('/admin/officials');
  await expect(card(page, 'Judge 1')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Show sign-in for Judge 1').click();
  expect(await scan(page)).toBe(judge.link);
  await expectAccessible(page);
});
