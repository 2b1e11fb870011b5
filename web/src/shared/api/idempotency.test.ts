import { beforeEach, expect, test, vi } from 'vitest';

let sendOnce;
beforeEach(async () => {
  vi.resetModules();
  ({ sendOnce } = await import('./idempotency'));
});

/** The key that a write carried, given what came of it. */
async function keyOf(path, body, outcome, method = 'POST') {
  const request = new Request(`http://demo.localhost/api/v1/${path}`, { method, body });
  await sendOnce(request, async () => {
    if (outcome === 'lost') throw new TypeError('Failed to fetch');
    return new Response(null, { status: outcome });
  }).catch(() => undefined);
  return request.headers.get('Idempotency-Key');
}

test.each(['lost', 502])('a write keeps its key (%s) until it succeeds', async (outcome) => {
  const first = await keyOf('officials', 'Ada', outcome);
  expect(first).toHaveLength(36);
  expect(await keyOf('officials', 'Ada', 429)).toBe(first);
  expect(await keyOf('officials', 'Ada', 200)).toBe(first);
  expect(await keyOf('officials', 'Ada', 200)).not.toBe(first);
});

test('other creations, and writes elsewhere, leave a retry its key', async () => {
  const first = await keyOf('officials', 'Ada', 'lost');
  expect(await keyOf('officials', 'Bo', 200)).not.toBe(first);
  await keyOf('officials/2', 'Bo Reed', 200, 'PATCH');
  expect(await keyOf('officials', 'Ada', 200)).toBe(first);
});

test('a write that was undone is new when it is done again', async () => {
  const first = await keyOf('rounds/1/start', '', 'lost');
  await keyOf('rounds/1/stop', '', 200);
  expect(await keyOf('rounds/1/start', '', 200)).not.toBe(first);

  const added = await keyOf('officials', 'Ada', 'lost');
  await keyOf('officials/1', '', 204, 'DELETE');
  expect(await keyOf('officials', 'Ada', 200)).not.toBe(added);
});
