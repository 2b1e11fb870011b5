import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** By every rule of axe's for these standards, or only by those named. */
export async function expectAccessible(page: Page, rules?: string[]) {
  // The other mode opens a tab for every check, for the sake of frames, and no screen has any.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (rules ? axe.withRules(rules) : axe.withTags(STANDARDS)).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, `axe on ${page.url()}`).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  // Not innerWidth: a mobile browser widens that to fit whatever overflows.
  expect(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** None of these words is split between lines or cut off by what holds it. */
export async function expectWhole(page: Page, words: string[]) {
  await expect(page.getByRole('main')).toContainText(words[0]);
  const broken = await page.getByRole('main').evaluate((main, words) => {
    const found: string[] = [];
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const holder = node.parentElement!.getBoundingClientRect();
      // A box of one pixel holds words for screen readers.
      if (holder.width <= 1) continue;
      for (const { 0: word, index } of node.textContent!.matchAll(RegExp(words.join('|'), 'g'))) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...more] = range.getClientRects();
        if (more.length > 0 || first?.right > holder.right + 1) found.push(word);
      }
    }
    return found;
  }, words);
  expect(broken, `words broken on ${page.url()}`).toEqual([]);
}

export async function expectUsable(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** A list that collects the page's console errors and uncaught exceptions from now on. */
export function watchConsole(page: Page) {
  const errors: string[] = [];
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  page.on('pageerror', (error) => errors.push(String(error)));
  return errors;
}
