import { afterEach, expect, test, vi } from 'vitest';

vi.stubGlobal('location', { origin: 'http://demo.localhost' });
vi.stubGlobal('navigator', {});
const { api, unwrap } = await import('./client');
const { failureOf } = await import('./problem');
const { queryClient } = await import('./queryClient');

afterEach(() => vi.restoreAllMocks());

function serverWithLapsedCookie({ renewable }) {
  const seen = { refreshes: 0 };
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    const refusal = Response.json({ code: 'signed_out', detail: 'Sign in.' }, { status: 401 });
    if (request === '/api/v1/session/refresh') {
      seen.refreshes += 1;
      return renewable ? Response.json({ account: { id: 'me' } }) : refusal;
    }
    return renewable && seen.refreshes > 0 ? Response.json(await request.json()) : refusal;
  });
  return seen;
}

const write = (body, path = '/api/v1/events') => unwrap(api.POST(path, { body }));

test('requests that find the cookie lapsed share one refresh, and are sent again whole', async () => {
  const seen = serverWithLapsedCookie({ renewable: true });
  expect(await Promise.all([write({ n: 1 }), write({ n: 2 })])).toEqual([{ n: 1 }, { n: 2 }]);
  expect(seen.refreshes).toBe(1);
});

test('a session that is over signs the tab out', async () => {
  serverWithLapsedCookie({ renewable: false });
  await expect(write({})).rejects.toMatchObject({ status: 401, message: 'Sign in.' });
  expect(queryClient.getQueryData(['session']).account).toBeNull();
});

test('a refusal that arrives after a new sign-in leaves the tab signed in', async () => {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    if (request === '/api/v1/session/refresh') {
      queryClient.setQueryData(['session'], { account: { id: 'new' } });
    }
    return Response.json({ code: 'signed_out', detail: 'Sign in.' }, { status: 401 });
  });
  await expect(write({})).rejects.toMatchObject({ status: 401 });
  expect(queryClient.getQueryData(['session']).account).toEqual({ id: 'new' });
});

test('a judge’s refusal leaves the staff session alone', async () => {
  const seen = serverWithLapsedCookie({ renewable: true });
  await expect(write({}, '/api/v1/judges/1/cards')).rejects.toMatchObject({ status: 401 });
  expect(seen.refreshes).toBe(0);
});

test('no answer, or a proxy’s, is a problem worth retrying', async () => {
  vi.spyOn(globalThis, 'fetch')
    .mockRejectedValueOnce(new TypeError('Failed to fetch'))
    .mockResolvedValueOnce(new Response('<h1>Bad Gateway</h1>', { status: 502 }));
  await expect(write({})).rejects.toMatchObject({ code: 'unreachable', transient: true });
  await expect(write({})).rejects.toMatchObject({ code: 'unexpected_answer', transient: true });
});

test('an answer that breaks off, or a captive portal’s page, is the network’s doing', async () => {
  const broken = new ReadableStream({ pull: (body) => body.error(new TypeError('Load failed')) });
  vi.spyOn(globalThis, 'fetch')
    .mockResolvedValueOnce(new Response(broken))
    .mockResolvedValueOnce(new Response('<h1>Welcome to the hotel</h1>'));
  await expect(write({})).rejects.toMatchObject({ code: 'unreachable' });
  await expect(write({})).rejects.toMatchObject({ code: 'unreachable' });
});

test('a fault in our own code is not blamed on the connection', async () => {
  const fault = new TypeError('abort is not a function');
  vi.spyOn(Request.prototype, 'clone').mockImplementation(() => {
    throw fault;
  });
  await expect(write({})).rejects.toBe(fault);
  expect(failureOf(fault)).toBe('Something went wrong. Please try again.');
});

test('on a dead network a write may have been saved, and signing in only failed', async () => {
  vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
  const unreachable = 'The server can’t be reached. Check your connection.';
  expect(await write({}).catch(failureOf)).toContain('may not have been saved');
  for (const path of ['session', 'session/second-factor', 'judge-code', 'account-links']) {
    expect(await write({}, `/api/v1/${path}`).catch(failureOf)).toBe(unreachable);
  }
});
