import { expect, type Page, test } from '@playwright/test';
import { expectAccessible, expectUsable, watchConsole } from './checks';
import { routePatterns } from './routes';

const { competition, platform } = routePatterns();
const isStaffs = (pattern: string) => /^\/(admin|print-|jumbotroncontroller)/.test(pattern);
/** Anywhere else, it leads to the platform's. */
const isVenues = (pattern: string) => pattern === '/account';

export const ROUTES = {
  public: competition.filter((pattern) => !isStaffs(pattern) && !isVenues(pattern)),
  staff: competition.filter(isStaffs),
  venue: competition.filter(isVenues),
  platform,
};

interface Visit {
  /** Words that show once the screen has its data. */
  shows: string;
  /** The address, where the route's pattern is not one. */
  at?: string;
  /** Someone else's browser. */
  as?: Page;
}
type Stop = string | Visit;

/** Reduced motion, so that no colour is measured half-way from one scheme to the other. */
export const STILL = { reducedMotion: 'reduce' } as const;

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function check(page: Page, pattern: string, { at = pattern, shows }: Visit) {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto(at);
  await expect(page.getByRole('main')).toContainText(shows);
  await expect(page.getByText('Loading…')).toHaveCount(0);
  expect(new URL(page.url()).pathname).toMatch(RegExp(`^${pattern.replace(/:\w+|\*/g, '[^/]+')}$`));
  await expectUsable(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, COLOUR_RULES);
}

/** Visits every one of these routes: each must pass axe, light and dark, fit, and log no error. */
export async function tour(own: Page, patterns: string[], stops: Record<string, Stop | Stop[]>) {
  expect(Object.keys(stops).sort(), 'a stop for every route').toEqual(patterns.toSorted());
  for (const [pattern, some] of Object.entries(stops)) {
    for (const stop of [some].flat()) {
      const visit: Visit = typeof stop === 'string' ? { shows: stop } : stop;
      const page = visit.as ?? own;
      await test.step(pattern, async () => {
        const errors = watchConsole(page);
        await check(page, pattern, visit);
        expect(errors, `the console on ${pattern}`).toEqual([]);
      });
    }
  }
}
