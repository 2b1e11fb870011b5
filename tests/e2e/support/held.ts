import type { Page, Route } from '@playwright/test';

/** Does something, and gives the first such request that it makes, still on its way. */
export async function held(page: Page, url: string, act: () => Promise<unknown>) {
  let hold: (route: Route) => void;
  const sent = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(url, (route) => hold(route), { times: 1 });
  await act();
  return sent;
}
