// Opens the judges' pages, or the deck, from the device, so that a dead or hanging network cannot
// hold them up. Each registers it with a scope of its own, and it keeps that scope's files alone.
// Everything else, the API included, goes to the network as if there were no worker.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Written in by the build, with the files of each scope. */
declare const BUILD: { id: string; entry: string; files: Record<string, string[]> };

const PAGE = new URL(worker.registration.scope).pathname;
const PAGES = new RegExp(`^${PAGE}(/[^/]*)?$`);
const PREFIX = `floorcraft${PAGE.replaceAll('/', '.')}.`;
const CACHE = PREFIX + BUILD.id;

worker.addEventListener('install', (event) => {
  event.waitUntil(keepBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(forgetOldBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') {
    if (PAGES.test(pathname)) event.respondWith(keptOrFetched(request, PAGE, CACHE));
  } else if (pathname.startsWith('/assets/')) {
    event.respondWith(keptOrFetched(request, request.url));
  }
});

async function keptOrFetched(request: Request, url: string, cacheName?: string): Promise<Response> {
  const kept = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** All of it or none: after a failure the last build stays, and the page asks again later. */
async function keepBuild(): Promise<void> {
  const page = await fetch(PAGE, { headers: { Accept: 'text/html' } });
  if (!page.ok || !(await page.clone().text()).includes(BUILD.entry)) {
    throw new Error('The server’s page is not of this build.');
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files[PAGE] ?? []);
  await cache.put(PAGE, page);
}

/** The last whole build stays too, as a page that is still open may ask for its scripts. */
async function forgetOldBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match(PAGE, { cacheName })));
  const previous = others.findLast((_, index) => pages[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}
