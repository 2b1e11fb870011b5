import { expect, type Page } from '@playwright/test';
import type { Competition } from './competition';
import type { ScrutineerDesk } from './scrutineer';

const CODES = { '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide', ' ': 'Enter' };

/**
 * Presses keys of a numeric keypad; a space stands for its Enter. Playwright's own keypad has
 * NumLock off and no comma, so the events are given to the browser directly.
 */
export async function numpad(page: Page) {
  const browser = await page.context().newCDPSession(page);
  return async (keys: string) => {
    for (const sign of keys) {
      const code = `Numpad${CODES[sign] ?? (/\d/.test(sign) ? sign : 'Decimal')}`;
      const [key, text] = sign === ' ' ? ['Enter', '\r'] : [sign, sign];
      const event = { code, key, isKeypad: true };
      await browser.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text });
      await browser.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
    }
  };
}

/** The first round of a Waltz and Tango, on the floor. */
export async function started(competition: Competition, couples: number, panel: number) {
  await competition.api('POST', '/events', { name: 'Bronze Standard', dances: ['Waltz', 'Tango'] });
  const [round] = (await competition.addEvent('Bronze Standard', couples)).rounds;
  const judges = await competition.addJudges(panel);
  await competition.seat(round.id, judges);
  const sheet = await competition.api('POST', `/rounds/${round.id}/start`);
  const entry = (number: number) => sheet.couples.find((c) => c.number === number).entryId;
  const rule = (ruling: object) =>
    competition.api('POST', `/rounds/${round.id}/rulings`, { ruling, reason: 'The chairman' });

  /** The cards as the server holds them, such as "A Waltz paper: 101 102". */
  async function cards() {
    const now = await competition.api('GET', `/rounds/${round.id}/sheet`);
    const lines = now.cards.map(({ card }) => {
      const { letter } = now.panel.find(({ id }) => id === card.judgeId);
      const { name } = now.slots.find(({ danceId }) => danceId === card.danceId);
      const numbers = card.marks.map((id) => now.couples.find((c) => c.entryId === id).number);
      return `${letter} ${name} ${card.source}: ${(now.isFinal ? numbers : numbers.sort()).join(' ')}`;
    });
    return lines.sort();
  }
  return { round, judges, tango: sheet.slots[1].danceId, entry, rule, cards };
}

export async function expectCard({ dialog }: ScrutineerDesk, letter: string, dance: string) {
  await expect(dialog.getByRole('combobox').locator(':checked')).toHaveText([
    new RegExp(`^${letter} `),
    dance,
  ]);
}
