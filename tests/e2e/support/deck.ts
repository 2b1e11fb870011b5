import { expect, type Page } from '@playwright/test';

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

/** The deck captain's tablet. */
export class DeckTablet {
  constructor(readonly page: Page) {}

  static async open(page: Page, round?: { id: string }): Promise<DeckTablet> {
    await page.goto(`/admin/deckcaptain${round ? `?round=${round.id}` : ''}`);
    const deck = new DeckTablet(page);
    await expect(deck.status).toBeVisible();
    return deck;
  }

  /** "All taps sent", or how many are waiting. */
  get status() {
    return this.page.getByRole('status', { name: 'Taps' });
  }

  get title() {
    return this.page.getByRole('region', { name: 'Line-up' }).getByRole('heading', { level: 2 });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** A round's entry in the list of those to come. */
  round(name: string | RegExp) {
    return this.page.getByRole('navigation', { name: 'Rounds' }).getByRole('button', { name });
  }

  heat(heat: number) {
    return this.page.getByRole('region', { name: `Heat ${heat}`, exact: true });
  }

  /** Pressed when the couple is checked in. */
  couple(number: number) {
    return this.page
      .getByRole('region', { name: 'Line-up' })
      .getByRole('button', { name: new RegExp(`^${number} `) });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async checkIn(...numbers: number[]): Promise<void> {
    for (const number of numbers) {
      await this.couple(number).click();
      await expect(this.couple(number)).toHaveAttribute('aria-pressed', 'true');
    }
  }

  scratch(number: number): Promise<void> {
    return this.choose(number, 'Scratch');
  }

  restore(number: number): Promise<void> {
    return this.choose(number, 'Restore');
  }

  move(number: number, heat: number): Promise<void> {
    return this.choose(number, new RegExp(`^Heat ${heat} `));
  }

  /** Adds a couple by its number alone. */
  async walkOn(number: number): Promise<void> {
    await this.startWalkOn(number);
    await this.button('Add, and name later').click();
  }

  async startWalkOn(number: number): Promise<void> {
    await this.button('Walk-on').click();
    await expect(this.dialog.getByLabel('Number')).toBeFocused();
    await this.page.keyboard.type(`${number}\n`);
  }

  /** In a dialog, types a name and takes the choice that says `choice`. */
  async pick(role: 'Lead' | 'Follow', typed: string, choice: string | RegExp): Promise<void> {
    await this.dialog.getByLabel(role, { exact: true }).fill(typed);
    await this.dialog.getByRole('button', { name: choice }).click();
  }

  takeBack(number: number): Promise<void> {
    return this.choose(number, 'Take back walk-on');
  }

  /** Waits until the page would open with no network. */
  async kept(): Promise<void> {
    await expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
  }

  async expectAllSent(): Promise<void> {
    await expect(this.status).toHaveText('All taps sent');
  }

  private async choose(number: number, name: string | RegExp): Promise<void> {
    await this.button(`Options for ${number}`).click();
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }
}
