import { expect, type Locator, type Page } from '@playwright/test';

/** The scrutineer's laptop. */
export class ScrutineerDesk {
  constructor(readonly page: Page) {}

  static async open(page: Page, round?: { id: string }): Promise<ScrutineerDesk> {
    await page.goto(`/admin/scrutineer${round ? `?round=${round.id}` : ''}`);
    const desk = new ScrutineerDesk(page);
    await expect(desk.list).toBeVisible();
    return desk;
  }

  get list() {
    return this.page.getByRole('navigation', { name: 'Rounds', exact: true });
  }

  get pane() {
    return this.page.getByRole('region', { name: 'Open round' });
  }

  get title() {
    return this.pane.locator('h2').first();
  }

  /** Where the round stands, such as "Clean cut at 12". */
  get step() {
    return this.page.getByRole('region', { name: 'Next step' }).getByRole('heading');
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  button(name: string | RegExp) {
    return this.pane.getByRole('button', { name, exact: true });
  }

  card(letter: string, dance: string) {
    return this.button(new RegExp(`^Judge ${letter}, ${dance}:`));
  }

  /** Presses the key that a button shows, once the button is on offer. */
  async press(name: string | RegExp): Promise<void> {
    const button = this.button(name);
    await expect(button).toBeEnabled();
    await this.page.keyboard.press((await button.locator('kbd').innerText()).toLowerCase());
  }

  /** Closes a dialog, which may first wait for a write to be answered. */
  async leave(): Promise<void> {
    await this.page.keyboard.press('Escape');
    await expect(this.dialog).toBeHidden();
  }

  get rulings() {
    return this.pane.getByRole('region', { name: 'Rulings' }).getByRole('listitem');
  }

  /** In a correction: "109 enters the recall", "103 2nd to 4th". */
  get affected() {
    return this.pane.getByRole('list', { name: 'Couples affected' }).getByRole('listitem');
  }

  /** In a correction: each couple's number, and its public standing now and afterward. */
  get outcomes() {
    return this.pane.getByRole('region', { name: 'What the public will see' }).locator('tbody tr');
  }

  /** Opens a ruling of this kind, and chooses the couple by typing its number. */
  async beginRuling(kind: string, couple: number): Promise<void> {
    await this.press('Ruling');
    await this.dialog.getByRole('radio', { name: kind }).check();
    await this.page.keyboard.press('Tab');
    await this.page.keyboard.type(String(couple));
  }

  /** Ends a ruling or a correction. */
  async giveReason(reason: string): Promise<void> {
    await this.dialog.getByLabel('Reason').fill(reason);
    await this.page.keyboard.press('Enter');
    await expect(this.dialog).toBeHidden();
  }

  async seat(...judges: { name: string }[]): Promise<void> {
    for (const { name } of judges) await this.pane.getByRole('checkbox', { name }).check();
  }

  /** Types as on a keypad, with Enter after each number. */
  async keypad(...numbers: number[]): Promise<void> {
    await expect(this.dialog.getByRole('textbox')).toBeFocused();
    await this.page.keyboard.type(numbers.map((number) => `${number}\n`).join(''));
  }

  /** Replaces the open card with a full one, and saves it. A final's numbers go first place first. */
  async typeCard(numbers: number[]): Promise<void> {
    const field = this.dialog.getByRole('textbox');
    await field.clear();
    const asPrinted = await this.dialog.getByRole('list', { name: 'Places typed' }).isVisible();
    const places = numbers.toSorted((a, b) => a - b).map((number) => numbers.indexOf(number) + 1);
    await this.keypad(...(asPrinted ? places : numbers));
    await this.dialog.getByRole('button', { name: 'Save card' }).click();
  }
}

/** A marks table as rows of text: the couple's number, then each cell. */
export function tableRows(table: Locator): Promise<string[][]> {
  return table
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.firstChild?.textContent ?? '')),
    );
}
