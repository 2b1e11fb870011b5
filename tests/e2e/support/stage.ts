import { expect, type Page } from '@playwright/test';

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** A screen in the hall. */
export class Jumbotron {
  constructor(readonly page: Page) {}

  static async open(page: Page, key?: string): Promise<Jumbotron> {
    await page.goto(`/jumbotron${key ? `?screen=${key}` : ''}`);
    const jumbotron = new Jumbotron(page);
    await expect(jumbotron.picture).toBeVisible();
    return jumbotron;
  }

  get picture() {
    return this.page.getByRole('region', { name: 'Picture' });
  }

  list(name: string) {
    return this.picture.getByRole('list', { name, exact: true }).getByRole('listitem');
  }

  /** Whatever words reach beyond the picture's frame. */
  cutOff(): Promise<string[]> {
    return this.picture.evaluate((picture) => {
      const frame = picture.getBoundingClientRect();
      const walker = document.createTreeWalker(picture, NodeFilter.SHOW_TEXT);
      const range = document.createRange();
      const found = frame.bottom > innerHeight || frame.right > innerWidth ? ['the frame'] : [];
      while (walker.nextNode()) {
        range.selectNodeContents(walker.currentNode);
        const { left, top, right, bottom, width, height } = range.getBoundingClientRect();
        // A line's box stands a little taller than its letters.
        const beyond = [frame.left - left, right - frame.right, frame.top - top - height / 10];
        if (width > 0 && Math.max(...beyond, bottom - frame.bottom) > 1) found.push(`${range}`);
      }
      return found;
    });
  }
}

/** The phone that switches the screens. */
export class Controller {
  constructor(readonly page: Page) {}

  static async open(page: Page): Promise<Controller> {
    await page.goto('/jumbotroncontroller');
    return new Controller(page);
  }

  /** A screen's card; without a name, the first. */
  screen(name?: string) {
    const cards = this.page.getByRole('region', { name, exact: true });
    return cards.filter({ has: this.page.getByRole('group', { name: 'Shows' }) }).first();
  }

  /** Adds a screen, and gives the key in its address. */
  async add(name: string): Promise<string> {
    await this.page.getByRole('button', { name: 'Add a screen' }).click();
    await this.page.getByLabel('Name').fill(name);
    await this.page.keyboard.press('Enter');
    const address = await this.screen(name).getByRole('link').innerText();
    return new URL(`http://${address}`).searchParams.get('screen')!;
  }

  async show(mode: string, screen?: string): Promise<void> {
    await this.screen(screen).getByRole('button', { name: mode, exact: true }).click();
  }

  async say(text: string, screen?: string): Promise<void> {
    await this.show('Message', screen);
    await this.page.getByRole('textbox', { name: 'Message' }).fill(text);
    await this.page.getByRole('button', { name: 'Show', exact: true }).click();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }
}

/** The MC's tablet. */
export class McTablet {
  constructor(readonly page: Page) {}

  async releaseAll(): Promise<void> {
    await this.button('Release all…').click();
    await this.page.getByRole('dialog').getByRole('button', { name: 'Release all' }).click();
  }

  static async open(page: Page): Promise<McTablet> {
    await page.goto('/admin/mc');
    const mc = new McTablet(page);
    await expect(mc.tab('Now and next')).toBeVisible();
    return mc;
  }

  tab(name: string) {
    return this.page.getByRole('navigation', { name: 'Scripts' }).getByRole('link', { name });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  list(name: string, within = this.page.getByRole('main')) {
    return within.getByRole('list', { name, exact: true }).getByRole('listitem');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }
}

export const WINDOWS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
  { width: 540, height: 960 },
];

export const texts = (numbers: number[]) => numbers.map(String);

export async function expectToFitEveryWindow(jumbotron: Jumbotron) {
  for (const size of WINDOWS) {
    await jumbotron.page.setViewportSize(size);
    await expect.poll(() => jumbotron.cutOff(), `at ${size.width}×${size.height}`).toEqual([]);
  }
  await jumbotron.page.setViewportSize(PROJECTOR.viewport);
}

export async function switchTo(competition: Competition, show: object) {
  const { screens } = await competition.api('GET', '/screens');
  await competition.api('PATCH', `/screens/${screens[0].id}`, { show });
}
