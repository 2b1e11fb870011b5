import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { error, type WebDriver, type WebElement } from 'selenium-webdriver';
import { type Engine, isExpected, Launcher } from './engines';
import { test as base } from './fixtures';

// These three run in the page.

function findShown(selector: string, words: string) {
  return [...document.querySelectorAll(selector)].find((element) => {
    const { labels = [] } = element as HTMLInputElement;
    const name = element.ariaLabel ?? (labels?.[0] ?? element).textContent!;
    return element.checkVisibility() && RegExp(words).test(name.trim());
  });
}

/** It is in the middle of the window, with nothing over it. */
function isReachable(element: HTMLElement) {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const there = document.elementFromPoint(left + width / 2, top + height / 2);
  return element.contains(there) && !element.matches(':disabled, [aria-disabled=true]');
}

/**
 * The page can move between aiming and clicking, or the guard against doubled taps can come in
 * between. Such a click is stopped and noted, as Playwright does it.
 */
function stopStrayClick(element: Element) {
  const { dataset } = document.documentElement;
  delete dataset.missed;
  window.aiming?.abort();
  const { signal } = (window.aiming = new AbortController());
  const check = (event: Event) => {
    if (element.contains(event.target as Node)) return;
    dataset.missed = '';
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', check, { capture: true, once: true, signal });
}

/** A phone-sized window under WebDriver. Like Playwright, it waits for what it is to act on. */
export class DrivenPhone {
  constructor(
    private readonly driver: WebDriver,
    private readonly origin: string,
  ) {}

  async open(address: string) {
    const { pathname, search, hash } = new URL(address, this.origin);
    await this.driver.get(this.origin + pathname + search + hash);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  address() {
    return this.driver.getCurrentUrl();
  }

  /** Clicks the first of these elements whose text or label matches. */
  async tap(words: RegExp, selector = 'button, a') {
    for (;;) {
      try {
        const element = await this.reach(words, selector);
        await this.driver.executeScript(stopStrayClick, element);
        await element.click();
        if (await this.driver.executeScript(() => !document.querySelector('[data-missed]'))) return;
      } catch (thrown) {
        // Either means that nothing was clicked.
        const missed = [error.StaleElementReferenceError, error.ElementClickInterceptedError];
        if (!missed.some((kind) => thrown instanceof kind)) throw thrown;
      }
    }
  }

  async type(label: RegExp, text: string, selector = 'input') {
    await (await this.reach(label, selector)).sendKeys(text);
  }

  async expectText(words: string | RegExp, selector = 'main') {
    const read = (selector: string) =>
      document.querySelector<HTMLElement>(selector)?.innerText.replace(/\s+/g, ' ') ?? '';
    await expect.poll(() => this.driver.executeScript(read, selector)).toMatch(words);
  }

  /** Checks that the page fits the window. With SAVE_SCREENSHOTS, it also goes in the test's results. */
  async look(name: string) {
    const overflow = await this.driver.executeScript(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    expect(overflow, `sideways scrolling on ${name}`).toBe(0);
    if (!process.env.SAVE_SCREENSHOTS) return;
    // WebKit's driver waits for the next frame, which a page at rest never draws.
    await this.driver.executeScript(() => void document.body.animate({ opacity: 0.99 }, 60_000));
    await writeFile(
      test.info().outputPath(`${name}.png`),
      await this.driver.takeScreenshot(),
      'base64',
    );
  }

  private async reach(words: RegExp, selector: string): Promise<WebElement> {
    const script = `const found = (${findShown})(...arguments);
      return found && (${isReachable})(found) ? found : null`;
    let found: WebElement | null = null;
    await expect
      .poll(async () => (found = await this.driver.executeScript(script, selector, words.source)), {
        message: `${selector} that says ${words}`,
        intervals: [50],
      })
      .toBeTruthy();
    return found!;
  }
}

export const test = base.extend<{ engine: Engine; phone: DrivenPhone }>({
  engine: ['WebKit', { option: true }],
  phone: async ({ engine, competition, wifi }, use, info) => {
    test.skip(!isExpected(engine), `${engine} and its driver are installed only on Debian`);
    const launcher = new Launcher();
    try {
      const driver = await launcher.start(engine, wifi.address);
      await use(new DrivenPhone(driver, competition.origin));
    } finally {
      await info.attach('browser', { body: launcher.output });
      await launcher.stop();
    }
  },
});
