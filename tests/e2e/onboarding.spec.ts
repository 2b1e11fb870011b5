import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { button, join, OperatorConsole, unique } from './support/operator';
import { inDays } from './support/site';

const tag = unique();
const PLANS = [
  {
    name: `Alder Ball ${tag}`,
    location: 'Alder Hall, Northfield',
    colour: [122, 31, 61],
    owner: {
      name: 'Maya Lindqvist',
      email: `maya-${tag}@example.org`,
      password: 'slow foxtrot at dusk',
    },
    judge: 'Inès Moreau',
  },
  {
    name: `Birch Open ${tag}`,
    location: 'Birch Gym, Tidewater',
    colour: [11, 100, 112],
    owner: {
      name: 'Theo Park',
      email: `theo-${tag}@example.org`,
      password: 'paso doble, red cape',
    },
    judge: 'Kofi Mensah',
  },
];
type Plan = (typeof PLANS)[number];
type Hosted = Plan & { origin: string; page: Page; events: number };

const go = (page: Page, screen: string) =>
  page
    .getByRole('navigation', { name: 'Staff screens' })
    .getByRole('link', { name: screen })
    .click();

/** A portrait all in the competition's colour, so that a page shows whose photo it has. */
function portrait({ colour }: Plan) {
  const image = new PNG({ width: 900, height: 1200 });
  image.data.fill(Buffer.from([...colour, 255]));
  return { name: 'portrait.png', mimeType: 'image/png', buffer: PNG.sync.write(image) };
}

/** Gives the number of events that the template made. */
async function setUp(page: Page, plan: Plan) {
  await go(page, 'Settings');
  await page.getByLabel('First day').fill(inDays(60));
  await page.getByLabel('Location').fill(plan.location);
  await page.getByLabel('Color code').fill(`#${Buffer.from(plan.colour).toString('hex')}`);
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.getByRole('main').getByRole('link', { name: 'Registration' }).click();
  await button(page, 'Suggest dates').click();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await go(page, 'Events');
  await button(page, 'Use the collegiate template').click();
  await expect.poll(() => button(page, /^Edit /).count()).toBeGreaterThan(20);
  const events = await button(page, /^Edit /).count();

  await go(page, 'Dashboard');
  await page.getByRole('link', { name: 'Open it now, or set a time' }).click();
  await button(page, 'Open now').click();
  await expect(page.getByText('Registration is open')).toBeVisible();

  await go(page, 'Officials');
  await page.getByLabel('Name').fill(plan.judge);
  await button(page, 'Add').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, `Add photo of ${plan.judge}`).click();
  await (await chooser).setFiles(portrait(plan));
  await expect(button(page, `Replace photo of ${plan.judge}`)).toBeVisible();
  return events;
}

async function expectSite(visitor: Page, own: Hosted, other: Hosted) {
  await visitor.goto(own.origin);
  await expect(visitor).toHaveTitle(new RegExp(own.name));
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(own.name);
  const brand = visitor.getByRole('banner').getByRole('link', { name: own.name });
  await expect(brand).toHaveCSS('color', `rgb(${own.colour.join(', ')})`);
  await expect(visitor.getByRole('main')).toContainText(own.location);
  await expect(visitor.getByRole('main')).toContainText(/registration is open/i);

  await visitor.goto(`${own.origin}/details`);
  await expect(visitor.getByRole('region', { name: 'Events' })).toContainText(
    `${own.events} events`,
  );

  await visitor.goto(`${own.origin}/about`);
  const photo = visitor.getByRole('img', { name: `Portrait of ${own.judge}` });
  await photo.scrollIntoViewIfNeeded();
  const pixel = await photo.evaluate(async (img: HTMLImageElement) => {
    await img.decode();
    const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
    canvas.drawImage(img, 0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  });
  // The server encodes it afresh, which shifts a colour slightly.
  own.colour.forEach((channel, at) => expect(Math.abs(pixel[at]! - channel)).toBeLessThan(6));
  await expect(visitor.locator('body')).not.toContainText(other.judge);
}

/** Asks the page's own host, as whoever is signed in there. */
function ask(page: Page, method: string, path: string, body?: unknown) {
  return page.evaluate(
    async ({ method, path, body }) => {
      const headers = { 'Content-Type': 'application/json' };
      const response = await fetch(`/api/v1${path}`, { method, headers, body });
      return { status: response.status, text: await response.text() };
    },
    { method, path, body: JSON.stringify(body) },
  );
}

async function expectKeptOut(own: Hosted, other: Hosted) {
  const { page } = own;
  for (const [screen, mine, theirs] of [
    ['Officials', own.judge, other.judge],
    ['Staff', own.owner.email, other.owner.email],
    ['Audit log', own.owner.name, other.owner.name],
  ] as const) {
    await go(page, screen);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen);
    await expect(page.getByRole('main')).toContainText(mine);
    await expect(page.getByRole('main')).not.toContainText(theirs);
  }

  // The other's ids are public, and mean nothing at home.
  const [judge] = JSON.parse((await ask(other.page, 'GET', '/programme')).text).officials;
  const [event] = JSON.parse((await ask(other.page, 'GET', '/schedule')).text).events;
  const byId = [
    ['PATCH', `/officials/${judge.id}`, { name: 'Renamed' }],
    ['DELETE', `/officials/${judge.id}/photo`],
    ['DELETE', `/events/${event.id}`],
  ] as const;
  for (const [method, path, body] of byId) {
    expect((await ask(page, method, path, body)).status, `${method} ${path}`).toBe(404);
  }

  // They are known on the other's host without a password, and have no role there.
  const tab = await page.context().newPage();
  await tab.goto(`${other.origin}/admin`);
  await expect(tab.getByRole('heading', { name: 'You don’t have a role here' })).toBeVisible();
  for (const screen of ['settings', 'setup', 'officials', 'staff', 'audit', 'scrutineer']) {
    await tab.goto(`${other.origin}/admin/${screen}`);
    await expect(tab.getByRole('heading', { level: 1 })).toHaveText(/You don’t have the role/);
  }
  for (const path of ['/dashboard', '/officials', '/staff', '/tokens', '/audit', '/schools']) {
    expect((await ask(other.page, 'GET', path)).status, path).toBe(200);
    expect((await ask(tab, 'GET', path)).status, path).toBe(403);
  }
  for (const [method, path, body] of [
    ...byId,
    ['PATCH', '/competition', { fullName: 'Renamed', primaryColor: '#000000' }],
    ['POST', '/invitations', { email: own.owner.email, role: 'admin' }],
  ] as const) {
    expect((await ask(tab, method, path, body)).status, `${method} ${path}`).toBe(403);
  }
  await tab.close();
}

test('two competitions go from nothing to sites of their own, and their staff stay apart', async ({
  page,
  server,
  device,
}) => {
  test.slow();
  const operator = await OperatorConsole.open(page, server);
  const hosted: Hosted[] = [];
  for (const plan of PLANS) {
    await test.step(`${plan.owner.name} is invited and sets up`, async () => {
      const origin = await operator.create(plan.name, plan.owner.email);
      const laptop = await device(LAPTOP);
      const errors = watchConsole(laptop);
      const link = await server.outbox.invitation(plan.owner.email);
      await join(laptop, link, plan.owner.name, plan.owner.password);
      await expect(laptop).toHaveURL(`${origin}/admin`);
      hosted.push({ ...plan, origin, page: laptop, events: await setUp(laptop, plan) });
      expect(errors).toEqual([]);
    });
  }
  const pairs = [hosted, hosted.toReversed()] as [Hosted, Hosted][];

  await test.step('neither can see or change the other’s', async () => {
    for (const [own, other] of pairs) await expectKeptOut(own, other);
  });

  await test.step('each site is as its own staff left it', async () => {
    const visitor = await device(PHONE);
    await visitor.goto(`${server.origin}/?q=${tag}`);
    const listed = visitor.getByRole('region', { name: 'Upcoming' }).getByRole('link');
    await expect(listed).toContainText(PLANS.map(({ name }) => name));
    for (const [own, other] of pairs) await expectSite(visitor, own, other);
  });

  await page.goto(`${server.origin}/operator?q=${tag}`);
  await expect(operator.rows).toContainText(
    hosted
      .toReversed()
      .map(({ owner, events }) => new RegExp(`${owner.email}Owner.*${events} events`)),
  );
});
